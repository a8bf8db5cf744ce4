"""Other formats. A new one is a module with `make(job, request)`, and one line here."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pikprint.layout.geometry import Rect
from pikprint.problems import Problem

if TYPE_CHECKING:
    from pikprint.jobs.job import Job

EXPORTS = {
    "png": "a picture of each card",
    "tts": "Tabletop Simulator sheets and a saved object",
    "cutter": "SVG outlines for a cutting machine",
}


class ExportOptions(NamedTuple):
    stem: str
    """Starts the name of each file."""
    dpi: int
    folder: Path
    """Where the files will be, for formats that point to one another."""


class Exported(NamedTuple):
    files: dict[str, bytes]
    warnings: tuple[Problem, ...] = ()
    outlines: tuple[tuple[str, Rect], ...] = ()
    """For a cutting machine: where on the sheet each file's outlines lie."""


def make_export(name: str, job: Job, request: ExportOptions) -> Exported:
    exported: Exported = import_module(f"pikprint.exports.{name}").make(job, request)
    return exported
