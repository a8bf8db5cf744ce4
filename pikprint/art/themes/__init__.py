"""A new theme is one module that makes a `Theme`, and one entry here."""

from pikprint.art.themes import bold, classic, garden

THEMES = {"garden": garden.THEME, "classic": classic.THEME, "bold": bold.THEME}
