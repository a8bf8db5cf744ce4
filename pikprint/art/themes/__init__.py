"""A new theme is one module that does what `style.Theme` asks, and one line here."""

from pikprint.art.style import Theme
from pikprint.art.themes import bold, classic, garden

THEMES: dict[str, Theme] = {"garden": garden, "classic": classic, "bold": bold}
