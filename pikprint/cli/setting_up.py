"""The commands that get things ready: the studio, a printer, a new file, the list of choices."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import pikprint
from pikprint.cli import flags
from pikprint.cli.showing import deliver, show_json


@click.command(short_help="Do it all in a browser.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: a free one]")
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
def studio(port: int, browser: bool) -> None:
    """Open the studio. It runs on this computer alone, and needs no internet."""
    from pikprint.studio.server import serve

    def started(address: str) -> None:
        click.echo(f"The studio is at {address}\nPress Ctrl-C to stop it.")
        if browser:
            click.launch(address)

    serve(port, started)


@click.command(short_help="Line up your printer's fronts and backs.")
@click.option("--save", "name", metavar="NAME", help="Store the readings as this printer.")
@click.option("--across", metavar="LETTER", help="The letter with a straight upright line.")
@click.option("--down", metavar="NUMBER", help="The number with a straight level line.")
@click.option("--ruler-across", metavar="MM", help="What the 150 mm ruler measures.")
@click.option("--ruler-down", metavar="MM", help="What the 200 mm ruler measures.")
@flags.flags("flip", "margin", "paper", "layout", "back-offset", "printer", "lang")
@flags.output
@flags.as_json
def calibrate(name: str | None, output: Path, as_json: bool, **options: Any) -> None:
    """Write a test sheet; or, with --save, store what you read from it.

    --save also stores the --paper, --layout and --margin, and keeps whatever you leave out.
    If you printed the sheet with --printer, give --printer again when you save: the new
    readings then add to the old.

    \b
    Examples:
      pikprint calibrate
      pikprint calibrate --save home --flip long --across N --down 9
      pikprint build pik --printer home
    """
    from pikprint.kit.calibrating import Readings, calibration_sheet, save_readings

    readings = Readings(**{key: options.pop(key) for key in Readings.__annotations__})
    if name is not None:
        described = save_readings(name, pikprint.Options(**options), readings)
        if as_json:
            show_json({"printer": name, "settings": described})
        else:
            click.echo(f'Saved {name}: {described}.\nUse it with --printer "{name}".')
    elif readings != Readings():
        raise click.UsageError("To keep these readings, add --save NAME.")
    else:
        deliver(calibration_sheet(pikprint.Options(**options)), output, as_json)
        if not as_json:
            click.echo("Print it on both sides at 100%, then follow its five steps.")
            click.echo("If you turn the paper by hand, do it just as you will for the cards.")


@click.command(short_help="Start a deck or a language file of your own.")
@click.argument("path", type=Path)
@click.option("--from", "source", metavar="DECK", help="The deck to copy. [default: pik]")
@click.option("--language", metavar="CODE", help="Write a language file to translate instead.")
def new(path: Path, source: str | None, language: str | None) -> None:
    """Write a commented file at PATH for you to change. It never overwrites a file.

    \b
    Examples:
      pikprint new my-deck.yaml --from pik
      pikprint new my-language.yaml --language it
    """
    from pikprint.kit.starting import new_deck, new_language

    if source and language:
        raise click.UsageError(
            "--from copies a deck and --language starts a translation: choose one."
        )
    path = new_language(path, language) if language else new_deck(path, source or "pik")
    command = f'pikprint build pik --lang "{path}"' if language else f'pikprint build "{path}"'
    click.echo(
        f"Wrote {path}. Change it in a text editor, as its comments say, then run:\n  {command}"
    )


@click.command("list", short_help="Show the decks, languages, themes, sizes and printers.")
@flags.as_json
def list_(as_json: bool) -> None:
    """Show everything that there is to choose from."""
    from pikprint.kit.catalogue import catalogue
    from pikprint.kit.printers import saved_printers

    everything = catalogue() | {"printers": {one.name: one.about for one in saved_printers()}}
    if as_json:
        show_json(everything)
        return
    for kind, choices in everything.items():
        heading = "Card sizes" if kind == "sizes" else kind.capitalize()
        if any(choices.values()):
            click.echo("\n".join([f"{heading}:", *(f"  {n:<13} {a}" for n, a in choices.items())]))
        else:
            click.echo(f"{heading}:\n  {', '.join(choices) or 'none saved'}")
