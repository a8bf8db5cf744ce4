"""A ready list as a deck, which `topic:NAME` asks for."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256

from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain
from pikprint.files.folders import MemoryFolder
from pikprint.files.tree import YamlMap, placed_tree
from pikprint.jobs.decks import deck_from
from pikprint.messages import either, quoted, template, tr
from pikprint.problems import Place, choose, option, refuse
from pikprint.vocabulary import LANGUAGES, base_code
from pikprint.vocabulary.topics import topics


def topic_named(typed: object) -> str | None:
    if not (found := isinstance(typed, str) and re.fullmatch(r"(?i)\s*topic:(.*)", typed)):
        return None
    name = re.sub(r"[\s_]+", "-", found[1].strip())
    return choose(name, topics(), template("{word} is not a known topic"))


def _column(code: str) -> str:
    if column := base_code(code):
        return column
    message = tr("the topics have no words in {code}", code=quoted(code))
    hint = tr(
        "write one out with `pikprint new` and translate it, or choose {choices}",
        choices=either(LANGUAGES),
    )
    raise refuse(message, hint, option("lang"))


def _csv(rows: Iterable[Sequence[str]]) -> bytes:
    """With the mark by which a spreadsheet knows UTF-8."""
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def topic_keys(name: str, code: str, back: str | None = None) -> dict[str, object]:
    """A deck file's, with the cards written out."""
    topic, front = topics()[name], _column(code)
    cards = [
        {"title": row[front], "image": row["image"], "colour": topic.colour}
        | ({"back": row[_column(back)]} if back else {})
        for row in topic.table()
    ]
    title = topic.title_in(front)
    return {"game": "custom", "series": name, "title": title, "language": front, "cards": cards}


def topic_list(name: str, code: str, columns: Mapping[str, str]) -> bytes:
    """A list that builds as it is."""
    named = {"title": _column(code), **columns}
    sources = {key: "image" if one == "image" else _column(one) for key, one in named.items()}
    sources = sources if "image" in sources.values() else sources | {"image": "image"}
    rows = ([row[column] for column in sources.values()] for row in topics()[name].table())
    return _csv([list(sources), *rows])


def columns_in(changes: YamlMap) -> dict[str, str]:
    asked = as_plain(changes).get("cards", {}).get("columns")
    return {"title" if key == "front" else key: str(asked[key]) for key in asked or ()}


def topic_deck(name: str, changes: YamlMap) -> Deck:
    topic, rows = topics()[name], topics()[name].table()
    code, asked = str(changes.get("language", "en")), columns_in(changes)
    columns = asked | {"title": asked.get("title") or _column(code)}
    if "image" not in (*columns, *columns.values()):
        columns["image"] = "image"
    data = _csv([list(rows[0]), *(list(row.values()) for row in rows)])
    keys = {
        "game": "custom",
        "series": name,
        "title": topic.title_in(base_code(columns["title"]) or base_code(code) or "en"),
        "cards": {"file": f"{name}.csv", "columns": columns, "colour": topic.colour},
    }
    folder = MemoryFolder({f"{name}.csv": sha256(data).hexdigest()}, lambda _: data)
    source, others = f"topic:{name}", YamlMap({k: v for k, v in changes.items() if k != "cards"})
    deck = deck_from(placed_tree(keys, Place(source)), source, folder, others)
    # The other languages are columns that nothing prints, as is meant.
    of_rows = (one for one in deck.warnings if not (one.place and one.place.line == 1))
    # Its user has no file with such lines.
    warnings = tuple(replace(one, place=Place(source)) for one in of_rows)
    return replace(deck, name=name, warnings=warnings, reopened=partial(topic_deck, name))


def topic_covers(code: str) -> list[dict[str, object]]:
    """They need no drawing, as a page has emoji of its own."""
    return [
        {
            "id": f"topic:{name}",
            "title": one.title_in(base_code(code) or "en"),
            "pictures": (one.cover or one.pictures).split()[:3],
        }
        for name, one in topics().items()
    ]
