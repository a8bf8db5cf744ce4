"""The command line. Each command imports what it uses when it runs, so that help is quick."""

import io
import sys
from typing import Any

import click

from pikprint import __version__
from pikprint.cli import checking, printing, scanning, setting_up
from pikprint.cli.failing import explained
from pikprint.messages.isolating import without_isolates


class _Commands(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A Windows pipe would otherwise get a code page that has no ő, ж or −.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        with explained(ctx):
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with explained(ctx):
            # What is copied from an Arabic hint brings its unseen direction marks along.
            return super().parse_args(ctx, list(map(without_isolates, args)))


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
    commands=[
        setting_up.studio,
        printing.build,
        checking.verify,
        scanning.scan,
        printing.worksheets,
        printing.box,
        setting_up.calibrate,
        setting_up.new,
        setting_up.pictures,
        checking.solve,
        checking.simulate,
        printing.export,
        setting_up.list_,
    ],
)
@click.version_option(__version__, prog_name="pikprint")
def main() -> None:
    """Print-and-cut cards and rulebooks for the maths games PIK and Pi.

    \b
    Examples:
      pikprint studio                           do it all in a browser
      pikprint build                            both games, into output/
      pikprint build pik --lang hu --paper letter
      pikprint build pik --only 17:red          one lost card
      pikprint build pik --pupils 28 --ink low  a whole class
      pikprint build words.xlsx                 flashcards from a list
      pikprint build topic:animals --as bingo   a game from a list
      pikprint new my-deck.yaml --from pik      a deck of your own
    """
