"""Which values of a deck's own fields mean no, for a layer's `if` and `unless`."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from pikprint.cards import Card

# What spreadsheets show for a box in each shipped language, and then what people type.
_UNTICKED = "false falsch falso faux hamis fals ложь хибність хиба хибне خطأ خطا ☐"
_TICKED = "true wahr verdadero vrai igaz adevărat adevarat истина істина صواب صحيح ☑ ☒ ✓ ✔ x"
_NO = "no nein non nem nu нет ні لا"
_YES = "yes ja sí si oui igen da да так نعم"


def unticked(cards: Iterable[Card], names: Collection[str]) -> frozenset[tuple[str, str]]:
    """Among other words `faux` or `no` is just a word, but a spreadsheet's `FAUX` never is."""
    columns: dict[str, set[str]] = defaultdict(set)
    for name, value in (pair for card in cards for pair in card.fields if pair[0] in names):
        columns[name].add(value)
    false, no = set(_UNTICKED.split()), set(f"{_UNTICKED} {_NO}".split())
    answers = no | set(f"{_TICKED} {_YES}".split())
    found = set[tuple[str, str]]()
    for name, values in columns.items():
        all_answers = all(value.strip().casefold() in answers for value in values)
        for value in values:
            word = value.strip().casefold()
            if word in no if all_answers else word in false and value == value.upper():
                found.add((name, value))
    return frozenset(found)
