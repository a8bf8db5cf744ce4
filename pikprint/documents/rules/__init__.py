"""Each game's rules in words and pictures. Every number in them comes from the deck."""

from collections.abc import Callable

from pikprint.documents.flow import Setter
from pikprint.documents.rules import custom, pi, pik
from pikprint.documents.rules.section import Section

SECTIONS: dict[str, Callable[[Setter], list[Section]]] = {
    "pik": pik.sections,
    "pi": pi.sections,
    "custom": custom.sections,
}
EXAMPLES = {"pik": pik.worked_example, "pi": pi.worked_example}
