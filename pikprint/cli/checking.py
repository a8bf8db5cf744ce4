"""The commands that ask the rules engines."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

import pikprint
from pikprint.cli import flags
from pikprint.cli.showing import progress_bar, show_json, warn
from pikprint.messages import trn

if TYPE_CHECKING:
    from pikprint.kit.playing import Average


_HEADINGS = {
    "points": "Points",
    "wins": "Wins",
    "losses": "Losses",
    "lives_lost": "Lives lost",
    "piks": "PIKs a round",
    "rounds": "Rounds a game",
    "turns": "Turns a game",
}


def _argument(words: str) -> str:
    """Double quotes work in every shell, Windows included."""
    plain = all(letter.isalnum() or letter in "-_./" for letter in words)
    return words if plain else f'"{words}"'


@click.command(short_help="Is the deck file, or the pile on my table, complete?")
@click.argument("deck")
@flags.flags("have", "lang")
@flags.as_json
def verify(deck: str, have: str | Path | None, lang: str | None, as_json: bool) -> None:
    """Compare DECK's cards with those that its rules need, and play a few games with them.
    With --have, compare a pile of real cards with DECK. Exits with 1 if they differ.

    \b
    Examples:
      pikprint verify my-deck.yaml
      pikprint verify pik --have "1-16x4, 17:red, 17:blue, odd, even"
    """
    from pikprint.kit.decks import card_list, count_cards, missing_from_pile, needed_entries

    loaded = pikprint.load_deck(deck)
    verdict = pikprint.verify(loaded, have, lang)
    warn(verdict.warnings)
    pile = have is not None and count_cards(loaded).complete
    if as_json:
        show_json(verdict.as_json())
    else:
        state = "is complete" if verdict.complete else "is not right"
        spares = 0 if pile else len(loaded.cards) - len(loaded.in_play)
        cards = trn("{count:,} card", "{count:,} cards", verdict.cards) + (
            f" in play, and {spares} spare" if spares else ""
        )
        click.echo(f"{'The pile' if pile else loaded.source} {state}: {cards}.")
        for heading, counts in (("Missing", verdict.missing), ("Extra", verdict.extra)):
            if counts:
                click.echo(f"{heading}: {card_list(counts)}")
        if not pile and (verdict.missing or verdict.extra) and (lines := needed_entries(loaded)):
            click.echo("With no jokers, the lines under `cards` would be:")
            click.echo("\n".join(f"  {line}" for line in lines))
        for problem in verdict.problems:
            click.echo(f"Error: {problem}", err=True)
        if pile and have is not None and verdict.missing:
            gap = missing_from_pile(loaded, have, lang)
            command = f"pikprint build {_argument(deck)} --only {_argument(gap)}"
            command += f" --lang {_argument(lang)}" if lang else ""
            click.echo("To print what is missing, adding your --size, --theme, --ink or --set:")
            click.echo(f"  {command}")
        elif pile:
            click.echo("Nothing is missing.")
        elif verdict.complete and verdict.trial_games:
            games = f"{verdict.trial_games} trial games"
            click.echo(f"{games}, covering every number of players, ended properly.")
    if not verdict.complete:
        click.get_current_context().exit(1)


@click.command(short_help="List every PIK take for a table and a hand.")
@click.argument("deck", default="pik")
@click.option("--table", **flags.CARD_LIST, required=True, help="The cards on the table.")
@click.option("--hand", **flags.CARD_LIST, required=True, help="The cards in the hand.")
@click.option(
    "--operations", type=int, metavar="N", help="At most N in a take.  [default: the deck's steps]"
)
@click.option("--all", "everything", is_flag=True, help="Every take, not just the best few.")
@click.option("--ways", is_flag=True, help="Every calculation for the same cards.")
@flags.flags("lang")
@flags.as_json
def solve(
    deck: str,
    table: str | Path,
    hand: str | Path,
    operations: int | None,
    everything: bool,
    ways: bool,
    lang: str | None,
    as_json: bool,
) -> None:
    """Every take, best first: by points, then by cards.

    \b
    Example:
      pikprint solve --table 1,2,6,9,14,17 --hand 15
    """
    solution = pikprint.solve(table, hand, deck, operations, lang)
    if as_json:
        show_json(solution.as_json(ways))
    else:
        for line in solution.lines(everything, ways):
            click.echo(line)
    warn(solution.lang.warnings)


def _figure(name: str, average: Average) -> str:
    form = ".1%" if name in ("wins", "losses") else ".2f"
    margin = "" if average.margin is None else f" ± {average.margin:{form}}"
    return f"{average.mean:{form}}{margin}"


@click.command(short_help="Play whole games and report on them.")
@click.argument("deck")
@click.option("--players", type=int, metavar="N", help="[default: the fewest]")
@click.option("--games", type=int, default=1000, show_default=True, metavar="N")
@flags.seed
@click.option("--strategy", default="greedy", help="greedy or random; or a list, one a seat.")
@click.option("--operations", type=int, metavar="N", help="PIK: at most N in a take.")
@flags.as_json
def simulate(
    deck: str,
    players: int | None,
    games: int,
    seed: int,
    strategy: str,
    operations: int | None,
    as_json: bool,
) -> None:
    """Play DECK many times. A game of PIK is one round that seat 1 starts; a game of Pi is
    a whole match.

    \b
    Example:
      pikprint simulate pik --players 3 --games 500
    """
    with progress_bar("Playing") as progress:
        played = pikprint.simulate(deck, players, games, seed, strategy, operations, progress)
    if as_json:
        show_json(played.as_json())
        return
    click.echo(
        f"Games: {games:,}. Seed: {seed}. Seat 1 starts. ± is the 95% confidence interval.\n"
    )
    rows = [["Seat", "Player", *(_HEADINGS[name] for name in played.seats[0])]]
    for seat, figures in enumerate(played.seats):
        rows.append(
            [str(seat + 1), played.strategies[seat], *(_figure(*f) for f in figures.items())]
        )
    for row in rows:
        click.echo("{:<6}{:<8}{:<17}{}".format(*row))
    click.echo()
    for name, average in played.totals.items():
        click.echo(f"{_HEADINGS[name]}: {_figure(name, average)}")
