"""The commands that make files to print."""

from pathlib import Path
from typing import Any

import click

import pikprint
from pikprint.cli import flags
from pikprint.cli.showing import deliver, progress_bar, say
from pikprint.cli.starting import put_off_pillow
from pikprint.messages import tr


@click.command(short_help="Write cards, rulebook and box as PDFs.")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@flags.output
@flags.flags(*flags.EVERY_FLAG)
@click.option("--dry-run", is_flag=True, help="Count the sheets, and write nothing.")
@flags.as_json
def build(
    decks: tuple[str, ...], output: Path, dry_run: bool, as_json: bool, **options: Any
) -> None:
    """Verify each DECK, then write its PDFs. A DECK is a name from `pikprint list` or a
    deck file, spreadsheet, zip or folder of pictures. With none, both PIK and Pi.

    \b
    Examples:
      pikprint build pik --paper letter --layout manual
      pikprint build pik --only "17:red, odd" --size 57x89mm
      pikprint build pik --pupils 28 --ink low --parts all
    """
    put_off_pillow()
    with progress_bar(tr("Drawing")) as progress:
        made = pikprint.build(decks, flags.options(options, prints=True), progress, dry_run=dry_run)
    deliver(made, output, as_json, dry_run)
    if made.groups and not (as_json or options["parts"]):
        click.echo()
        say(
            tr(
                "For a lesson, {--parts all} adds a teacher's page and score sheets, and "
                "`pikprint worksheets` makes puzzles."
            )
        )


@click.command(short_help="Write puzzle sheets and their answer key.")
@click.argument("deck")
@click.option("--level", default="1", show_default=True, help="1, 2 or 3; or several: 1-3.")
@click.option("--count", type=int, default=1, show_default=True, help="Different sheets.")
@click.option("--signs", metavar="SIGNS", help="PIK: the operations to practise, such as x.")
@flags.seed
@flags.output
@flags.flags("lang", "paper", "margin", "printer", "ink", "theme", "age")
@flags.as_json
def worksheets(
    deck: str,
    level: str,
    count: int,
    signs: str | None,
    seed: int,
    output: Path,
    as_json: bool,
    **options: Any,
) -> None:
    """Puzzles drawn with DECK's own cards, and a separate answer key.

    In PIK, level 1 needs one operation, level 2 two or three, and level 3 up to four, with
    a 1 as 11 or a dot card. Where the deck allows fewer steps, higher levels have more cards.
    In Pi, higher levels have more gaps and longer runs.

    \b
    Example:
      pikprint worksheets pik --level 2 --count 6 --ink mono
      pikprint worksheets pi --level 1-3
    """
    with progress_bar(tr("Setting puzzles")) as progress:
        made = pikprint.worksheets(
            deck, flags.options(options, prints=True), level, count, seed, progress, signs=signs
        )
    deliver(made, output, as_json)


@click.command(short_help="Write PNGs, a Tabletop Simulator deck or cutter outlines.")
@click.argument("deck")
@click.option("--to", required=True, **flags.listing("exports", "FORMAT", "{}."))
@click.option(
    "--dpi", type=int, default=300, show_default=True, help="For png; and tts, up to its cap."
)
@flags.output
@flags.flags(
    "lang",
    "size",
    "bleed",
    "ink",
    "theme",
    "set",
    "backs",
    "hide-answers",
    "yellowed",
    *flags.READING,
    *flags.DEALING,
)
@flags.flags("paper", "layout", "margin", "gap", "printer", "extras/--no-extras")
@flags.flags("cutter", "stock", "start-at")
@flags.flags("flip", "back-offset", "reverse-backs/--no-reverse-backs", "marks/--no-marks")
@flags.as_json
def export(deck: str, to: str, dpi: int, output: Path, as_json: bool, **options: Any) -> None:
    """DECK in another format. For cutter, give the options that you gave to build.

    \b
    Examples:
      pikprint export pik --to png --bleed 3
      pikprint export pik --to cutter --gap 3
    """
    chosen = flags.options(options, prints=to.strip().casefold() == "cutter")
    with progress_bar(tr("Drawing")) as progress:
        made = pikprint.export(deck, to, chosen, dpi, output, progress)
    deliver(made, output, as_json)


@click.command(short_help="Write a box for a pack whose own has worn out.")
@flags.flags("size", "stack")
@click.option("--title", metavar="TEXT", help="What it says. [default: Playing cards]")
@click.option("--image", type=Path, metavar="FILE", help="A picture for its front.")
@flags.output
@flags.flags("lang", "paper", "margin", "printer", "ink", "theme")
@flags.as_json
def box(title: str | None, image: Path | None, output: Path, as_json: bool, **options: Any) -> None:
    """A tuck box for cards of any --size, whose --stack is so high.

    \b
    Example:
      pikprint box --size 57x89mm --stack 18 --title "Rummy"
    """
    deliver(pikprint.box(flags.options(options, prints=True), title, image), output, as_json)
