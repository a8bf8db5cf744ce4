"""Results to stdout; warnings and progress to stderr, in the user's language."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pikprint.cli import system
from pikprint.messages import Message, abridged, tr, trn
from pikprint.messages.catalogues import Translated, asked_language, spoken
from pikprint.problems import Problem, gathered

if TYPE_CHECKING:
    from pikprint.kit.results import Build

_PATIENCE = 0.4
_MOST_LISTED = 24
_MOST_REPLACED = 6
FOR_A_PROGRAM = "pikprint.json"
"""In the context's `meta`: the output is JSON."""


def wording() -> Translated:
    context = click.get_current_context(silent=True)
    for_a_program = context and context.meta.get(FOR_A_PROGRAM)
    return Translated(asked_language() or ("en" if for_a_program else spoken(*system.languages())))


def say(message: str, err: bool = False) -> None:
    click.echo(wording()(message), err=err)


def show_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, ensure_ascii=False, indent=1))


def warn(problems: Iterable[Problem]) -> None:
    for problem in gathered(problems):
        say(tr("Warning: {problem}", problem=problem.worded(wording())), err=True)


def show_errors(problems: Iterable[Problem]) -> None:
    for problem in gathered(problems):
        say(tr("Error: {problem}", problem=problem.worded(wording())), err=True)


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
                    click.progressbar(length=total, label=wording()(label), file=sys.stderr)
                )
            if bar:
                bar.update(done - bar.pos)

        yield progress


def _sheets(count: int) -> Message:
    return trn("{count:,} sheet", "{count:,} sheets", count)


def _as_json(
    made: Build, paths: list[Path], replaced: list[Path], written: bool
) -> dict[str, object]:
    files = [
        {"part": file.part, "path": str(path), "pages": file.pages, "sheets": file.sheets}
        for file, path in zip(made.files, paths, strict=True)
    ]
    return {
        "files": files,
        "sheets": made.sheets,
        "groups": [{"deck": title, "sizes": sizes} for title, sizes in made.groups],
        "advice": made.advice_in(wording().code),
        "warnings": [warning.as_json() for warning in made.warnings],
        "cost": made.cost and made.cost.as_json(),
        "written": written,
        "replaced": [str(path) for path in replaced],
    }


def _list_files(made: Build, paths: list[Path], replaced: list[Path], dry_run: bool) -> None:
    say(tr("Would write:") if dry_run else tr("Wrote:"))
    if len(paths) > _MOST_LISTED and not made.sheets:
        say(
            indented(
                trn(
                    "{count:,} file in {folder}",
                    "{count:,} files in {folder}",
                    len(paths),
                    folder=paths[0].parent,
                )
            )
        )
    else:
        width = max(len(str(path)) for path in paths)
        for file, path in zip(made.files, paths, strict=True):
            size = trn(
                "{count:,} page on {sheets}",
                "{count:,} pages on {sheets}",
                file.pages,
                sheets=_sheets(len(file.sides)),
            )
            on_paper = file.sheets or file.on_backs
            click.echo(f"  {path!s:{width}}  {wording()(size) if on_paper else ''}".rstrip())
    if replaced:
        names = abridged((path.name for path in replaced), _MOST_REPLACED, "…")
        say(
            tr("Would replace the earlier {names}.", names=names)
            if dry_run
            else tr("Replaced the earlier {names}.", names=names)
        )
    if made.sheets:
        say(tr("In all: {sheets}.", sheets=_sheets(made.sheets)))


def indented(message: str) -> str:
    return f"  {wording()(message)}"


def deliver(made: Build, folder: Path, as_json: bool, dry_run: bool = False) -> None:
    """Write the files, and say what they are and how to print them."""
    warn(made.warnings)
    warn(made.obstacles(folder) if dry_run else ())
    paths, moved = made.paths(folder), made.moves(folder)
    replaced = [path for path in paths if os.path.lexists(path) and path not in moved]
    if not dry_run:
        made.save(folder)
    if as_json:
        moves = [{"from": str(path), "to": str(to)} for path, to in moved.items()]
        show_json(_as_json(made, paths, replaced, written=not dry_run) | {"moved": moves})
        return
    if not paths:
        complete = tr("The pile is complete: nothing is missing, so there is nothing to print.")
        for line in made.advice or [complete]:
            say(line)
        return
    for (title, sizes), seating in zip(made.groups, made.seating, strict=True):
        pupils = trn("{count:,} pupil", "{count:,} pupils", sum(sizes))
        say(
            trn(
                "{title}: {count:,} set for {pupils}. {seating}",
                "{title}: {count:,} sets for {pupils}. {seating}",
                len(sizes),
                title=title,
                pupils=pupils,
                seating=seating,
            )
        )
    _list_files(made, paths, replaced, dry_run)
    for path, to in moved.items():
        say(
            tr("The last {name} holds other cards, and would move to {to}.", name=path.name, to=to)
            if dry_run
            else tr("The last {name} held other cards, and is now {to}.", name=path.name, to=to)
        )
    if advice := made.advice_in(wording().code):
        click.echo()
        say(tr("How to print:") if made.sheets else tr("Next:"))
        click.echo("\n".join(f"  - {line}" for line in advice))
