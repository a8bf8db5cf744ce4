"""The deck that a spreadsheet, or a folder of finished pictures, makes with no deck file."""

import re
from collections.abc import Iterable

from pikprint.messages import quoted, tr
from pikprint.problems import Place, Problem, refuse
from pikprint.reading.folders import PICTURE_SUFFIX

SHEET_SUFFIX = r"\.(csv|tsv|txt|xlsx|xlsm|ods)"
_BACK = r"(?:(.+?)[ _.-]+)?back"


def is_spreadsheet(name: str) -> bool:
    return bool(re.search(rf"(?<!\.yaml)(?<!\.yml){SHEET_SUFFIX}$", name, re.IGNORECASE))


def _in_order(name: str) -> list[str | int]:
    """As a file manager lists them: 2 before 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split("([0-9]+)", name))
    ]


def _stem(name: str) -> str:
    return re.sub(r"[ _.-]+front$", "", name.rpartition(".")[0].casefold())


def sheet_deck(name: str) -> dict[str, object]:
    return {"game": "custom", "cards": {"file": name}}


def folder_deck(names: Iterable[str], folder: str) -> tuple[dict[str, object], list[Problem]]:
    """`back.png` is the back of them all, and `cat-back.png` that of `cat.png` alone."""
    names = sorted(
        (name for name in names if "/" not in name and name[0] not in ".~"), key=_in_order
    )
    pictures = [name for name in names if re.search(f"{PICTURE_SUFFIX}$", name, re.IGNORECASE)]
    sheets = [
        name for name in names if is_spreadsheet(name) and not name.casefold().endswith(".txt")
    ]
    if len(sheets) == 1:
        return sheet_deck(sheets[0]), []
    fronts, backs = set(map(_stem, pictures)), dict[str | None, str]()
    for name in pictures:
        if (found := re.fullmatch(_BACK, _stem(name))) and (not found[1] or found[1] in fronts):
            backs.setdefault(found[1], name)
    used = set(backs.values())
    cards = [
        {"face": name} | ({"back": {"face": backs[_stem(name)]}} if _stem(name) in backs else {})
        for name in pictures
        if name not in used
    ]
    if not cards:
        raise refuse(
            tr("{name} holds no deck file and no pictures of cards", name=quoted(folder)),
            tr("give a deck file, a spreadsheet, or a folder of pictures"),
        )
    warnings = []
    if others := sorted(set(names) - set(pictures) - {"Thumbs.db", "desktop.ini"}):
        warnings.append(
            Problem(
                Place(folder),
                tr("these are no pictures, and are left out: {names}", names=", ".join(others[:8])),
            )
        )
    return {"game": "custom", "cards": cards} | (
        {"back": {"image": backs[None]}} if None in backs else {}
    ), warnings
