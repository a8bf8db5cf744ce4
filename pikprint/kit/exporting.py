"""A deck in other formats."""

from __future__ import annotations

from pathlib import Path

from pikprint.drawing.pdf import LOCK
from pikprint.exports import EXPORTS, Request, make_export
from pikprint.kit.decks import AnyDeck, load_deck
from pikprint.kit.results import Build, File
from pikprint.kit.steps import file_stem, start_job
from pikprint.messages import template, tr, trn
from pikprint.options import Options
from pikprint.problems import Place, Problem, at, choose, option, within


def export(
    deck: AnyDeck,
    to: str,
    options: Options | None = None,
    dpi: int = 300,
    folder: str | Path = "output",
) -> Build:
    """The deck as `png`, `tts` or `cutter`. `folder` is where a `tts` object seeks its sheets."""
    warnings: list[Problem] = []
    with at(option("to")):
        kind = choose(to, EXPORTS, template("{word} is not a known export"))
    with LOCK:
        job = start_job(load_deck(deck), options or Options(), warnings)
        request = Request(file_stem(job, kind), within(dpi, 30, 1200, "dpi"), Path(folder))
        exported = make_export(kind, job, request)
    files = tuple(File(name, kind, data) for name, data in exported.files.items())
    fresh = {request.folder / name for name in exported.files}
    if stale := sorted(set((request.folder / request.stem).glob("*.png")) - fresh):
        message = trn(
            "it also holds {count:,} older picture, such as {name}",
            "it also holds {count:,} older pictures, such as {name}",
            len(stale),
            name=stale[0].name,
        )
        hint = tr("for just this deck's cards, delete the folder and export again")
        warnings.append(Problem(Place(str(stale[0].parent)), message, hint))
    return Build(
        files, tuple(dict.fromkeys([*warnings, *exported.warnings, *job.style.lang.warnings]))
    )
