"""The commands that get things ready: the studio, a printer, a new file, the list of choices."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import pikprint
from pikprint.cli import flags
from pikprint.cli.showing import deliver, indented, say, show_json, warn, wording
from pikprint.messages import Option, tr
from pikprint.messages.commands import argument
from pikprint.problems import Problem, option, refuse

if TYPE_CHECKING:
    from pikprint.kit.calibrating import Readings

_HEADINGS = {
    "decks": tr("Decks:"),
    "topics": tr("Topics:"),
    "games": tr("Games from a list:"),
    "languages": tr("Languages:"),
    "themes": tr("Themes:"),
    "papers": tr("Papers:"),
    "sizes": tr("Card sizes:"),
    "stocks": tr("Pre-cut sheets:"),
    "layouts": tr("Layouts:"),
    "inks": tr("Inks:"),
    "parts": tr("Parts:"),
    "templates": tr("Templates:"),
    "motifs": tr("Motifs:"),
    "printers": tr("Printers:"),
}


@click.command(short_help="Do it all in a browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="0 takes a free one. [default: the same each time]",
)
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
def studio(port: int | None, browser: bool) -> None:
    """Open the studio. It runs on this computer alone, and needs no internet."""
    from pikprint.studio.server import serve

    def started(address: str, already: bool, warnings: Iterable[Problem]) -> None:
        say(
            tr("The studio is already running at {address}", address=address)
            if already
            else tr("The studio is at {address}", address=address)
        )
        warn(warnings)
        if not already:
            say(tr("Press Ctrl-C to stop it."))
        if browser:
            click.launch(address)

    serve(port, started)


def _forget_printer(name: str, as_json: bool) -> None:
    from pikprint.kit.printers import forget_printer

    gone = forget_printer(name)
    if as_json:
        show_json({"forgotten": gone})
    else:
        say(tr("Removed the printer {name}.", name=gone))


def _save_printer(name: str, options: pikprint.Options, readings: Readings, as_json: bool) -> None:
    from pikprint.kit.calibrating import save_readings
    from pikprint.kit.printers import saved_as

    before = saved_as(name)
    described = save_readings(name, options, readings)
    if as_json:
        show_json({"printer": name, "settings": wording()(described), "replaced": before})
        return
    say(tr("Saved {name}: {settings}.", name=name, settings=described))
    if before:
        say(tr("It replaces the earlier {name}.", name=before))
    say(tr("Use it with {option}.", option=Option("printer", argument(name))))


def _write_test_sheet(options: pikprint.Options, output: Path, as_json: bool) -> None:
    from pikprint.kit.calibrating import calibration_sheet

    deliver(calibration_sheet(options), output, as_json)
    if as_json:
        return
    say(
        tr(
            "Hold it to the light, and read a letter, a number and a letter. Give those as "
            "{--across}, {--down} and {--bottom}, with {--save NAME}."
        )
    )
    say(tr("Its other checks go in {--flip}, {--margin}, {--ruler-across} and {--ruler-down}."))


@click.command(short_help="Line up your printer's fronts and backs.")
@click.option("--save", "name", metavar="NAME", help="Store the readings as this printer.")
@click.option("--forget", metavar="NAME", help="Remove this saved printer.")
@click.option("--across", metavar="LETTER", help="The letter with a straight upright line.")
@click.option("--bottom", metavar="LETTER", help="The same, at the foot of the sheet.")
@click.option("--down", metavar="NUMBER", help="The number with a straight level line.")
@click.option("--ruler-across", metavar="MM", help="What the 150 mm ruler measures.")
@click.option("--ruler-down", metavar="MM", help="What the 200 mm ruler measures.")
@flags.flags(
    "flip",
    "margin",
    "paper",
    "layout",
    "back-offset",
    "back-turn",
    "front-offset",
    "reverse-backs/--no-reverse-backs",
    "printer",
    "lang",
)
@flags.output
@flags.as_json
def calibrate(
    name: str | None, forget: str | None, output: Path, as_json: bool, **options: Any
) -> None:
    """Write a test sheet; or, with --save, store what you read from it.

    --save also stores the --paper, --layout and --margin, and keeps whatever you leave out.
    If you printed the sheet with --printer, give --printer again when you save: the new
    readings then add to the old.

    \b
    Examples:
      pikprint calibrate
      pikprint calibrate --save home --flip long --across N --down 9 --bottom M
      pikprint calibrate --printer home     a corrected sheet, to check it
      pikprint build pik --printer home
      pikprint calibrate --forget home
    """
    from pikprint.kit.calibrating import Readings

    readings = Readings(**{key: options.pop(key) for key in Readings.__annotations__})
    if forget is not None and name is not None:
        raise refuse(
            tr("{--save} and {--forget} cannot be used together"), tr("choose one of them")
        )
    if forget is not None:
        _forget_printer(forget, as_json)
    elif name is not None:
        _save_printer(name, flags.options(options), readings, as_json)
    elif readings != Readings():
        raise refuse(tr("these readings would be lost"), tr("to keep them, add {--save NAME}"))
    else:
        _write_test_sheet(flags.options(options), output, as_json)


@click.command(short_help="Start a deck or a language file of your own.")
@click.argument("path", type=Path)
@click.option("--from", "source", metavar="DECK", help="A deck to copy, or a list. [default: pik]")
@click.option("--language", metavar="CODE", help="Write a language file to translate instead.")
@click.option("--parts", metavar="LIST", help="With --language: just the lines that these print.")
@flags.flags("lang", "columns", *flags.DEALING)
def new(
    path: Path, source: str | None, language: str | None, parts: str | None, **options: Any
) -> None:
    """Write a commented file at PATH for you to change. It never overwrites a file.

    \b
    Examples:
      pikprint new my-deck.yaml --from pik
      pikprint new animals.csv --from topic:animals --lang de
      pikprint new my-language.yaml --language it
      pikprint new pl.yaml --language pl --from pik --parts cards,rulecard
    """
    from pikprint.kit.starting import new_deck, new_language

    if language:
        path = new_language(path, language, source, parts)
        command = f"pikprint build {argument(source or 'pik')} --lang {argument(str(path))}"
        command += f' --parts "{parts}"' if parts else ""
    elif parts:
        raise refuse(tr("has no effect without {--language}"), tr("leave it out"), option("parts"))
    else:
        path = new_deck(path, source or "pik", pikprint.Options(**options))
        command = f"pikprint build {argument(str(path))}"
    say(tr("Wrote {file}. Change it in a text editor, as its comments say, then run:", file=path))
    click.echo(f"  {command}")


@click.command(short_help="List the pictures that a word may mean.")
@click.argument("words", nargs=-1, required=True, metavar="WORD")
@flags.flags("lang")
@flags.as_json
def pictures(words: tuple[str, ...], lang: str | None, as_json: bool) -> None:
    """Give one of them as a card's `image`. A tick marks the one that --illustrate takes.

    \b
    Example:
      pikprint pictures Hund --lang de
    """
    found = pikprint.pictures(word := " ".join(words), lang)
    if as_json:
        show_json({"word": word, "pictures": [one._asdict() for one in found]})
        return
    for one in found:
        click.echo(f"{one.picture}  {one.name}{'  ✓' * one.sure}")
    if not found:
        say(tr("No picture was found. Try a simpler word, or give its {--lang}."))


@click.command("list", short_help="Show the decks, languages, themes, sizes and printers.")
@flags.as_json
def list_(as_json: bool) -> None:
    """Show everything that there is to choose from."""
    from pikprint.kit.catalogue import catalogue
    from pikprint.kit.printers import saved_printers

    everything = catalogue() | {"printers": {one.name: one.about for one in saved_printers()}}
    worded = {
        kind: {name: wording()(about) for name, about in choices.items()}
        for kind, choices in everything.items()
    }
    if as_json:
        show_json(worded)
        return
    for kind, choices in worded.items():
        say(_HEADINGS[kind])
        if any(choices.values()):
            click.echo("\n".join(f"  {name:<19} {about}" for name, about in choices.items()))
        else:
            click.echo(indented(", ".join(choices) or tr("none saved")))
