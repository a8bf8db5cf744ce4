"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

import pikprint
from pikprint.cli import system
from pikprint.cli.showing import FOR_A_PROGRAM, wording
from pikprint.messages import tr
from pikprint.problems import Place, refuse

if TYPE_CHECKING:
    from pikprint import Options

Command = TypeVar("Command", bound=Callable[..., None])


class _Listing(click.Option):
    """Its help names the keys of a table, which is imported only when that help is shown."""

    def __init__(self, *args: Any, table: str, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.table, self.template = table, self.help or ""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        from pikprint.kit.catalogue import names_of

        self.help = self.template.format(", ".join(names_of(self.table)))
        return super().get_help_record(ctx)


def _card_list(
    ctx: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> str | Path | None:
    """An option that is given twice adds to its list, so that no card is dropped."""
    if not any(text.startswith("@") for text in given):
        return ", ".join(given) if given else None
    if len(given) > 1:
        raise refuse(
            tr("several files cannot be used here"),
            tr("give one @file, with all the cards in it"),
            Place(option.opts[0]),
        )
    return Path(given[0][1:])


CARD_LIST: dict[str, Any] = {"multiple": True, "callback": _card_list, "metavar": "LIST"}


def listing(table: str, metavar: str, help: str) -> dict[str, Any]:
    return {"cls": _Listing, "table": table, "metavar": metavar, "help": help}


_FLAGS: dict[str, dict[str, Any]] = {
    "lang": {"metavar": "CODE", "help": "A code from `pikprint list`, or a language file."},
    "parts": listing("parts", "LIST", "Any of {}; or all. [default: cards,rulebook,box]"),
    "paper": listing("papers", "PAPER", "{}, or a size. [default: your region's]"),
    "size": listing("sizes", "SIZE", "{}, or a size such as 57x89mm."),
    "layout": listing("layouts", "LAYOUT", "{}. [default: duplex]"),
    "flip": listing("flips", "EDGE", "The edge the sheet turns on: {}."),
    "margin": {"metavar": "MM", "help": "The unprintable edge; or ends,sides. [default: 12.7,5]"},
    "bleed": {"metavar": "MM", "help": "Art past each cut. [default: 0; shop: 3]"},
    "gap": {"metavar": "MM", "help": "Space between cards; or across x down: 10x0."},
    "back-offset": {"metavar": "X,Y", "help": "Move the backs right and down, looking at them."},
    "back-turn": {"metavar": "DEGREES", "help": "Turn the backs clockwise, looking at them."},
    "front-offset": {"metavar": "X,Y", "help": "Move the fronts right and down, with their backs."},
    "stock": {"metavar": "NAME", "help": "Pre-cut sheets, such as avery-5371; or a YAML file."},
    "start-at": {"type": int, "metavar": "N", "help": "With --stock: the first free place."},
    "cutter": {"metavar": "NAME", "help": "silhouette: print its registration marks."},
    "split-sides": {"is_flag": True, "help": "Fronts and backs in two PDFs."},
    "reverse-backs/--no-reverse-backs": {
        "default": None,
        "help": "With --layout manual: the last back first.",
    },
    "printer": {
        "metavar": "NAME",
        "help": "One saved with `pikprint calibrate`, or none. [default: the only one]",
    },
    "only": {
        **CARD_LIST,
        "help": "Just these cards: 17:red, 7x2, odd, 5:red@3 of set 3; or @file.",
    },
    "have": {**CARD_LIST, "help": "The cards that you have: 1-10x4, 12:red; or @file."},
    "where": {
        "multiple": True,
        "callback": lambda ctx, option, given: "\n".join(given) or None,
        "metavar": "FIELD=VALUE",
        "help": "Just the cards whose field has that value.",
    },
    "changed": {
        "multiple": True,
        "metavar": "PDF",
        "help": "Just the cards that differ from those in this PDF. Repeat it for each reprint.",
    },
    "extras/--no-extras": {"default": True, "help": "Reference cards and spares in free slots."},
    "sets": {"type": int, "metavar": "N", "help": "Numbered sets, each with its own backs."},
    "pupils": {
        "type": int,
        "metavar": "N",
        "help": "The fewest sets that seat this many; or their loop or boards.",
    },
    "set": {"type": int, "metavar": "K", "help": "Use the backs of set K."},
    "age": {"type": int, "metavar": "YEARS", "help": "PIK's year level for children of this age."},
    "like": {"metavar": "PDF", "help": "Take size, theme, ink, language and backs from this PDF."},
    "ink": listing("inks", "INK", "{}. [default: colour]"),
    "theme": listing("themes", "THEME", "{}."),
    "thickness": {"metavar": "MM", "help": "Of one card, for the box. [default: 0.3]"},
    "stack": {"metavar": "MM", "help": "The measured height of all the cards, for the box."},
    "sleeved": {"is_flag": True, "help": "Make the box for cards in sleeves."},
    "marks/--no-marks": {"default": True, "help": "Cut marks. Leave them off perforated card."},
    "backs": {"metavar": "DESIGN", "help": "new; or original, to match cards from version 1.0."},
    "hide-answers": {"is_flag": True, "help": "A pale pattern, so that backs do not show through."},
    "yellowed": {"is_flag": True, "help": "Cards from photos, in the old cards' own colours."},
    "markup": {"is_flag": True, "help": "Read **bold**, 3/4, 2^5 and :heart: in the cards' text."},
    "markup-text": {"is_flag": True, "help": "Read **bold**, *italics* and :cat:, but no maths."},
    "illustrate": {"is_flag": True, "help": "Give each card with no picture that of its word."},
    "as": listing("games", "GAME", "Make a game of the list: {}."),
    "seed": {"type": int, "metavar": "N", "help": "With --as: another deal. [default: 1]"},
    "grid": {"type": int, "metavar": "N", "help": "Bingo: 3, 4 or 5 squares a side."},
    "share-sheets": {"is_flag": True, "help": "Let short sets follow each other on a sheet."},
    "columns": {"metavar": "LIST", "help": "Of a spreadsheet: title: French, back: English."},
    "sheet": {"metavar": "NAME", "help": "Which sheet of a spreadsheet has the cards."},
    "header/--no-header": {"default": True, "help": "Whether the spreadsheet has headings."},
    "separator": {"metavar": "TEXT", "help": "What parts a list's two sides, such as ; or tab."},
    "font": {"metavar": "FILE", "help": "A font for letters that the shipped ones lack."},
    "template": listing("templates", "NAME", "A ready layout: {}."),
    "drawings": {"is_flag": True, "help": "Each `image` is a photo of a drawing on paper."},
    "face-bleed": {"metavar": "MM", "help": "The bleed that the deck's pictures already have."},
}
EVERY_FLAG = tuple(_FLAGS)
READING = (
    "markup",
    "markup-text",
    "illustrate",
    "columns",
    "sheet",
    "header/--no-header",
    "separator",
    "font",
    "template",
    "drawings",
    "face-bleed",
)
"""Those that say how to read a deck."""
DEALING = ("as", "seed", "grid", "pupils")
"""Those that make a game of a list."""


def options(typed: Mapping[str, Any], prints: bool = False) -> Options:
    """With what the computer's settings give. A command that `prints` takes the only printer."""
    from pikprint.kit import habits

    region, paper = system.region("LC_NUMERIC"), habits.paper_of(system.region("LC_PAPER"))
    habits.check_margin(typed.get("margin"), [region, wording().code, *system.languages()[:1]])
    chosen = pikprint.Options(region=region, usual_paper=paper, **typed)
    return habits.with_only_printer(chosen) if prints else chosen


def flags(*names: str) -> Callable[[Command], Command]:
    """Options that fill the fields of the same names in `Options`."""

    def add(command: Command) -> Command:
        for name in reversed(names):
            field = [f"{name}_"] if iskeyword(name) else []
            command = click.option(f"--{name}", *field, **_FLAGS[name])(command)
        return command

    return add


output = click.option(
    "-o",
    "--output",
    type=Path,
    default="output",
    metavar="FOLDER",
    show_default=True,
    help="Where to write.",
)


def _for_a_program(ctx: click.Context, option: click.Parameter, given: bool) -> bool:
    ctx.meta[FOR_A_PROGRAM] = given
    return given


as_json = click.option(
    "--json",
    "as_json",
    is_flag=True,
    is_eager=True,
    callback=_for_a_program,
    help="Print one JSON object instead.",
)
seed = click.option("--seed", type=int, default=1, help="The same seed gives the same result.")
