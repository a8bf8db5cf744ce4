"""Results to stdout; warnings and progress to stderr."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from pikprint.kit.results import Build
    from pikprint.problems import Problem

_PATIENCE = 0.4
_MOST_LISTED = 24


def show_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=1))


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(f"Warning: {problem}", err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Appears only on a terminal, and only once the work has taken a moment."""
    start = time.monotonic()
    bar: Any = None
    with ExitStack() as stack:

        def progress(done: int, total: int) -> None:
            nonlocal bar
            if not bar and time.monotonic() - start >= _PATIENCE and sys.stderr.isatty():
                bar = stack.enter_context(
                    click.progressbar(length=total, label=label, file=sys.stderr)
                )
            if bar:
                bar.update(done - bar.pos)

        yield progress


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def deliver(made: Build, folder: Path, as_json: bool, dry_run: bool = False) -> None:
    """Write the files, and say what they are and how to print them."""
    from pikprint.kit.speaking import Speech

    warn(made.warnings)
    paths = [folder / file.name for file in made.files] if dry_run else made.save(folder)
    english = Speech("en")
    advice = made.advice_in(english.code)
    if as_json:
        files = [
            {"part": file.part, "path": str(path), "pages": file.pages, "sheets": file.sheets}
            for file, path in zip(made.files, paths, strict=True)
        ]
        groups = [{"deck": title, "sizes": sizes} for title, sizes in made.groups]
        warnings = [warning.as_json() for warning in made.warnings]
        rest = {"sheets": made.sheets, "groups": groups, "advice": advice, "warnings": warnings}
        cost = made.cost and made.cost.as_json()
        show_json({"files": files, **rest, "cost": cost, "written": not dry_run})
        return
    if not paths:
        click.echo("The pile is complete: nothing is missing, so there is nothing to print.")
        return
    for title, sizes in made.groups:
        seating = english("advice.groups", sizes=", ".join(map(str, sizes)))
        click.echo(f"{title}: {_counted(len(sizes), 'set')} for {sum(sizes)} pupils. {seating}")
    click.echo("Would write:" if dry_run else "Wrote:")
    if len(paths) > _MOST_LISTED and not made.sheets:
        click.echo(f"  {len(paths)} files in {paths[0].parent}")
        return
    width = max(len(str(path)) for path in paths)
    for file, path in zip(made.files, paths, strict=True):
        size = f"{_counted(file.pages, 'page')} on {_counted(file.sheets, 'sheet')}"
        click.echo(f"  {path!s:{width}}  {size if file.pages else ''}".rstrip())
    if made.sheets:
        click.echo(f"In all: {_counted(made.sheets, 'sheet')}.")
    if advice:
        click.echo("\n".join(["", "How to print:", *(f"  - {line}" for line in advice)]))
