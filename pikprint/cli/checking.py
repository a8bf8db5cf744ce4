"""The commands that ask the rules engines."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import pikprint
from pikprint.cli import flags
from pikprint.cli.showing import progress_bar, say, show_json, warn, wording
from pikprint.messages import tr, trn
from pikprint.messages.commands import argument

if TYPE_CHECKING:
    from pikprint import Deck
    from pikprint.kit.playing import Average, Verdict


_COLUMNS = (6, 8, 17, 0)
"""The least widths in the table of seats."""
_HEADINGS = {
    "points": tr("Points"),
    "wins": tr("Wins"),
    "losses": tr("Losses"),
    "lives_lost": tr("Lives lost"),
    "piks": tr("PIKs a round"),
    "rounds": tr("Rounds a game"),
    "turns": tr("Turns a game"),
}


def _cards(count: int, spares: int = 0) -> str:
    if not spares:
        return trn("{count:,} card", "{count:,} cards", count)
    return trn(
        "{count:,} card in play, and {spares} spare",
        "{count:,} cards in play, and {spares} spare",
        count,
        spares=spares,
    )


def _show_differences(verdict: Verdict) -> None:
    from pikprint.kit.decks import card_list

    if verdict.missing:
        say(tr("Missing: {cards}", cards=card_list(verdict.missing)))
    if verdict.extra:
        say(tr("Extra: {cards}", cards=card_list(verdict.extra)))


def _show_deck(deck: Deck, verdict: Verdict) -> None:
    from pikprint.kit.decks import needed_entries

    cards = _cards(verdict.cards, spares=len(deck.cards) - len(deck.in_play))
    if verdict.complete and not verdict.counted:
        say(
            tr(
                "{file} can be read, and every file that it names is there: {cards}.",
                file=deck.source,
                cards=cards,
            )
        )
        say(tr("It has no rules to count them against, so nothing else was checked."))
    elif verdict.complete:
        say(tr("{file} is complete: {cards}.", file=deck.source, cards=cards))
    else:
        say(tr("{file} is not right: {cards}.", file=deck.source, cards=cards))
    for proved in verdict.proved:
        say(tr("Proved: {fact}", fact=proved))
    _show_differences(verdict)
    if (verdict.missing or verdict.extra) and (lines := needed_entries(deck)):
        say(tr("With no jokers, the lines under `cards` would be:"))
        click.echo("\n".join(f"  {line}" for line in lines))
    for problem in verdict.problems:
        say(tr("Error: {problem}", problem=problem), err=True)
    if verdict.complete and verdict.trial_games:
        say(
            trn(
                "{count:,} trial game, covering every number of players, ended properly.",
                "{count:,} trial games, covering every number of players, ended properly.",
                verdict.trial_games,
            )
        )


def _show_pile(verdict: Verdict) -> None:
    if verdict.complete:
        say(tr("The pile is complete: {cards}.", cards=_cards(verdict.cards)))
    else:
        say(tr("The pile is not right: {cards}.", cards=_cards(verdict.cards)))
    _show_differences(verdict)
    if not verdict.missing:
        say(tr("Nothing is missing."))


def _show_reprint(deck: str, cards: str, typed: Mapping[str, object], header: bool) -> None:
    words = ["pikprint build", argument(deck), "--only", argument(cards)]
    for name, value in typed.items():
        flag = f"--{name.rstrip('_').replace('_', '-')}"
        if value is True:
            words.append(flag)
        elif value is not False and value not in (None, ""):  # A seed may be 0.
            words += [flag, argument(str(value))]
    if not header:
        words.append("--no-header")
    say(tr("To print what is missing, adding your {--size}, {--theme}, {--ink} or {--set}:"))
    click.echo(f"  {' '.join(words)}")


@click.command(short_help="Is the deck file, or the pile on my table, complete?")
@click.argument("deck")
@flags.flags("have", "lang", "columns", "sheet", "header/--no-header", "separator", "age")
@flags.flags("illustrate", "markup", "markup-text", *flags.DEALING)
@flags.as_json
def verify(deck: str, have: str | Path | None, as_json: bool, header: bool, **typed: Any) -> None:
    """Compare DECK's cards with those that its rules need, and play a few games with them.
    With --have, compare a pile of real cards with DECK. Exits with 1 if they differ.

    \b
    Examples:
      pikprint verify my-deck.yaml
      pikprint verify pik --have "1-16x4, 17:red, 17:blue, odd, even"
    """
    from pikprint.kit.decks import count_cards, missing_from_pile
    from pikprint.kit.opening import deck_for

    loaded, lang = deck_for(deck, flags.options({"header": header, **typed})), typed["lang"]
    verdict = pikprint.verify(loaded, have, lang)
    warn(verdict.warnings)
    if as_json:
        show_json(verdict.as_json())
    elif have is not None and count_cards(loaded).complete:
        _show_pile(verdict)
        if verdict.missing:
            _show_reprint(deck, missing_from_pile(loaded, have, lang), typed, header)
    else:
        _show_deck(loaded, verdict)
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
def solve(everything: bool, ways: bool, as_json: bool, **position: Any) -> None:
    """Every take, best first: by points, then by cards.

    \b
    Example:
      pikprint solve --table 1,2,6,9,14,17 --hand 15
    """
    solution = pikprint.solve(**position)
    if as_json:
        show_json(solution.as_json(ways))
    else:
        for line in solution.lines(everything, ways):
            click.echo(line)
    warn(solution.lang.warnings)


def _figure(name: str, average: Average) -> str:
    form = ".1%" if name in ("wins", "losses") else ".2f"
    figures = (one for one in (average.mean, average.margin) if one is not None)
    return " ± ".join(wording().format_field(figure, form) for figure in figures)


@click.command(short_help="Play whole games and report on them.")
@click.argument("deck")
@click.option("--players", type=int, metavar="N", help="[default: the fewest]")
@click.option("--games", type=int, default=1000, show_default=True, metavar="N")
@flags.seed
@click.option("--strategy", default="greedy", help="greedy or random; or a list, one a seat.")
@click.option("--operations", type=int, metavar="N", help="PIK: at most N in a take.")
@flags.as_json
def simulate(as_json: bool, **chosen: Any) -> None:
    """Play DECK many times. A game of PIK is one round that seat 1 starts; a game of Pi is
    a whole match.

    \b
    Example:
      pikprint simulate pik --players 3 --games 500
    """
    with progress_bar(tr("Playing")) as progress:
        played = pikprint.simulate(**chosen, progress=progress)
    if as_json:
        show_json(played.as_json())
        return
    say(
        tr(
            "Games: {games:,}. Seed: {seed}. Seat 1 starts. ± is the 95% confidence interval.",
            games=played.games,
            seed=played.seed,
        )
    )
    click.echo()
    rows: list[list[str]] = [[tr("Seat"), tr("Player"), *(_HEADINGS[n] for n in played.seats[0])]]
    for seat, figures in enumerate(played.seats):
        rows.append([str(seat + 1), played.strategies[seat], *starmap(_figure, figures.items())])
    cells = [list(map(wording(), row)) for row in rows]
    widths = [max(least, *(len(row[n]) + 2 for row in cells)) for n, least in enumerate(_COLUMNS)]
    for row in cells:
        click.echo("".join(map(str.ljust, row, widths)).rstrip())
    click.echo()
    for name, average in played.totals.items():
        say(tr("{name}: {value}", name=_HEADINGS[name], value=_figure(name, average)))
