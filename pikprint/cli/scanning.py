"""The command that brings a worn deck back from photos."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from pikprint.cli import flags
from pikprint.cli.showing import progress_bar, say, show_json, warn
from pikprint.messages import tr, trn

if TYPE_CHECKING:
    from pikprint.kit.scanning import Drawings, Scan


def _listed(records: Iterable[NamedTuple], folder: Path) -> list[dict[str, object]]:
    rows = (record._asdict() for record in records)
    return [row | {"picture": str(folder / row["picture"])} for row in rows]


def _scan_json(made: "Scan", folder: Path) -> dict[str, object]:
    return {
        "proof": str(folder / made.proof),
        "size": list(made.size),
        "estimated": made.estimated,
        "cards": _listed(made.cards, folder),
        "rebuilt": _listed(made.rebuilt, folder),
        "missing": [card.name for card in made.missing],
    }


def _report(made: "Scan", folder: Path, deck: Path) -> None:
    found = trn(
        "Found {count:,} card of {size}.",
        "Found {count:,} cards of {size}.",
        len(made.cards),
        size=made.size,
    )
    say(found)
    for name, _, sibling in made.rebuilt:
        say(tr("Rebuilt: {name}, with the drawing of {sibling}.", name=name, sibling=sibling))
    if names := ", ".join(card.name for card in made.missing):
        say(tr("Missing, and printed in pikprint's own design: {names}.", names=names))
    say(tr("Check them in {file}. Then print the deck:", file=folder / made.proof))
    click.echo(f'  pikprint build "{deck}"')
    if made.reprint:
        say(
            tr("Or just the lost cards, in the old ones' colours:")
            if made.yellowed
            else tr("Or just the lost cards:")
        )
        only, colours = ", ".join(made.reprint), " --yellowed" if made.yellowed else ""
        size = " --size WIDTHxHEIGHTmm" if made.estimated else ""
        click.echo(f'  pikprint build "{deck}" --only "{only}"{colours}{size}')


def _report_drawings(made: "Drawings", deck: Path) -> None:
    from pikprint.kit.drawn_sheets import missing_note

    for one in made.drawn:
        click.echo(f"  {one.subject} ← {one.source}")
    say(missing_note(made.missing) if made.missing else tr("Every picture is there."))
    say(tr("To print the deck:"))
    click.echo(f'  pikprint build "{deck}"')


@click.command(short_help="Make a deck from photos of worn cards, or of drawing sheets.")
@click.argument("pictures", nargs=-1, type=Path, metavar="PICTURE...")
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FOLDER", help="Where the deck goes."
)
@click.option("--deck", metavar="DECK", help="Which game it is, so that lost cards are rebuilt.")
@click.option("--cards", **flags.CARD_LIST, help="With --deck: the cards in reading order.")
@click.option(
    "--back", "backs", type=Path, multiple=True, metavar="PICTURE", help="A photo of some backs."
)
@click.option("--size", metavar="SIZE", help="An old card's measure, such as 57x89mm.")
@click.option("--clean/--no-clean", default=True, help="Without it, only straighten.")
@click.option("--whiten", is_flag=True, help="Paper that looks cream was white when new.")
@flags.flags("lang", "paper")
@flags.as_json
def scan(
    pictures: tuple[Path, ...], backs: tuple[Path, ...], output: Path, as_json: bool, **options: Any
) -> None:
    """Find the cards in photos or scans, clean them, and write a deck with a proof sheet.

    Lay the cards on a plain table, with gaps between them, and take the photos from above.
    Scanning again into a folder adds to it. Photos of drawing sheets need only --deck.

    \b
    Examples:
      pikprint scan a.jpg b.jpg -o old-cards --size 57x89mm
      pikprint scan a.jpg -o old-pik --deck pik --cards "1x4, 2x4, 9x3" --back backs.jpg
    """
    # Our sums are small, and BLAS's threads only spin. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from pikprint.kit import scanning

    options["paper"] = options["paper"] or flags.options({}).usual_paper
    with progress_bar(tr("Looking at the photos")) as progress:
        made = scanning.scan(pictures, backs, output, scanning.ScanOptions(**options), progress)
    warn(made.warnings)
    deck = output / scanning.DECK_FILE
    if as_json:
        facts = (
            {"drawings": _listed(made.drawn, output), "missing": made.missing}
            if isinstance(made, scanning.Drawings)
            else _scan_json(made, output)
        )
        warnings = [warning.as_json() for warning in made.warnings]
        show_json({"deck": str(deck), **facts, "warnings": warnings})
    elif isinstance(made, scanning.Drawings):
        _report_drawings(made, deck)
    else:
        _report(made, output, deck)
