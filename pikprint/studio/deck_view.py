"""A deck's page, as data."""

from collections.abc import Iterable
from dataclasses import replace

from pikprint.kit.catalogue import paper_name, stock_named
from pikprint.kit.describing import MOTIF_NAMES, CardView
from pikprint.problems import Place, Problem, option
from pikprint.studio import views
from pikprint.studio.decks import SCAN_WORK, Held
from pikprint.studio.fields import Field
from pikprint.studio.views import Json

_FIELDS = {
    "layout": "sides",
    "flip": "sides",
    "lang": "language",
    "rules": "numbers",
    "as": "game",
    "changed": "only_changed",
}


def title(held: Held) -> str:
    return held.about.title if held.about else held.file.value("title") or held.name


def counted(held: Held) -> str:
    """What tells it from another deck of its title."""
    if not held.about:
        return ""
    count = held.speech.cards(len(held.about.deck.cards))
    note = None if held.own else held.words.labels.get(f"deck_{held.name}")
    return f"{count} · {note}" if note else count


def _field_of(problem: Problem, held: Held) -> str:
    place = problem.place
    name = (place.option or place.key or "") if place else ""
    name = (_FIELDS | ({"size": "old_size"} if held.lost else {"set": "first_set"})).get(name, name)
    if name in held.fields and held.fields[name].shown:
        return name
    keyed = (one for one in held.fields.values() if one.key[:1] == (name,) and held.typed(one))
    return next((one.name for one in keyed), "")


def _card_at(place: Place, held: Held) -> int | None:
    """The first card of its row, or of its name."""
    if not (about := held.about):
        return place.row
    if place.row is not None:
        return about.rows.index(place.row) if place.row in about.rows else place.row
    return next((n for n, card in enumerate(about.deck.cards) if card.name == place.card), None)


def deck_problems(found: Iterable[Problem], held: Held) -> list[Json]:
    """Each leads to its field or to its card. The user sees no deck file, so none is named."""
    shown: list[Json] = []
    for problem in map(held.file.placed, found):
        field, place = _field_of(problem, held), problem.place
        if field == "numbers" and place and not place.option:
            # The hint names keys under `rules`, of which the page can change only the numbers.
            problem = Problem(option(field), problem.message)
        elif place and place.source == held.file.name and (field or held.about or not place.line):
            problem = replace(problem, place=replace(place, source=""))
        (one,) = views.problems([problem], held.words)
        card = _card_at(place, held) if place and not field else None
        shown.append(one | {"field": field, "card": card})
    return shown


def _field(field: Field, held: Held) -> Json:
    labels = held.words.labels
    return {
        "name": field.name,
        "tool": field.tool,
        "kind": field.kind,
        "label": field.label or labels.get(field.name, field.name),
        "help": labels.get(f"{field.name}_help", ""),
        "choices": [
            [name, words, labels.get(f"{field.name}_{name}_help", "")]
            for name, words in field.choices.items()
        ],
        "value": held.typed(field),
        "usual": field.usual,
        "example": field.example,
        "heading": field.heading,
        "more": field.more,
        "personal": field.owner == "person",
    }


def _cards(held: Held) -> list[CardView]:
    if not held.about:
        rows = enumerate(held.file.rows)
        return [CardView(str(index), row.get("title", ""), index, {}) for index, row in rows]
    # With no colour on it, a card is known by its motif.
    motifs = MOTIF_NAMES if held.value("ink") == "mono" else ()
    return held.about.cards(held.words.names_of("motif", motifs))


def _stock_paper(held: Held) -> str:
    """That of its pre-cut sheets, which takes the place of the person's."""
    if not held.fields["start_at"].shown:
        return ""
    return str(paper_name(stock_named(held.value("stock")).paper))


def deck(held: Held) -> Json:
    reading, about, look = held.file.reading, held.about, held.look
    return {
        "id": held.name,
        "own": held.own,
        "title": title(held),
        "about": counted(held),
        "look": held.stamp(look),
        "stamp": held.printing_stamp,
        "size": about.size(look.get("size"), look.get("stock")) if about else (63, 88),
        "cards": [card._asdict() for card in _cards(held)],
        "rows": held.file.rows if held.file.has_rows else None,
        "in_a_suit": about.in_a_suit if about else 0,
        "paper": _stock_paper(held),
        "lost": held.lost,
        "awaited": list(dict.fromkeys(name for _, name in reading.awaited)),
        "undrawn": about.undrawn if about else [],
        "problems": deck_problems(reading.problems, held),
        "fields": [_field(one, held) for one in held.fields.values() if one.shown],
        "chosen": bool(held.chosen.values or held.lost),
        "scanned": held.own and SCAN_WORK in held.file.files,
    }
