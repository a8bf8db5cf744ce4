"""A box for cards that pikprint did not print."""

from dataclasses import replace
from pathlib import Path

from pikprint.advice.printing import how_to_print
from pikprint.cards import Asset
from pikprint.documents.parts import make_part
from pikprint.drawing.pdf import LOCK
from pikprint.files.folders import DiskFolder, MemoryFolder
from pikprint.files.reading import typed_path
from pikprint.files.tree import placed_tree
from pikprint.jobs.decks import deck_from
from pikprint.jobs.settings import job_for
from pikprint.kit.holdings import holding
from pikprint.kit.results import Build
from pikprint.kit.steps import pdf_file
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, Text, at, option

__all__ = ["Asset", "box"]


def box(
    options: Options, title: str | None = None, image: str | Path | Asset | None = None
) -> Build:
    """`options` give the cards' `size` and the height of their `stack`."""
    if lacking := [name for name in ("size", "stack") if not getattr(options, name)]:
        hint = tr("measure one card and the whole pack, as in {--size 57x89mm} and {--stack 18}")
        raise PikprintError(Problem(option(name), tr("this is missing"), hint) for name in lacking)
    keys = {"game": "pack", "rules": {"ranks": "J, Q, K"}} | ({"title": title} if title else {})
    deck = deck_from(placed_tree(keys, option("title")), "pack", MemoryFolder({}, str.encode))
    if isinstance(image, str | Path):
        with at(option("image")):
            image = DiskFolder(typed_path(image).parent).find(Text(typed_path(image).name))
    warnings: list[Problem] = []
    with LOCK:
        job = job_for(replace(deck, box_image=image), options)
        job = job._replace(box=job.box._replace(foreign=True), holding=holding(job, title, job.box))
        made = make_part("box", job)
    file = pdf_file(job, "box", made, warnings)
    return Build(
        (file,), (*warnings, *job.artist.lang.warnings), tuple(how_to_print(job, {"box": made}))
    )
