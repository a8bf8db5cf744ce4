"""What each level of worksheet asks, within what the deck's rules leave."""

from typing import NamedTuple

from pikprint.games.pik.engine.chains import EVEN, ODD, Ranks
from pikprint.games.pik.engine.rules import PikRules


class Level(NamedTuple):
    steps: tuple[int, ...]
    """Of the best answer, in turn from puzzle to puzzle."""
    pik_steps: tuple[int, ...]
    """The same for the puzzles that clear the table: a sheet has one of each."""
    spare: int = 1
    """Table cards that the best answer leaves."""
    hand: int = 2
    pik_hand: int = 3
    wild: Ranks = ()
    """The best answer uses one of these as another number."""
    takes: int = 2
    """Puzzles on a sheet that leave cards on the table."""


def _wild_cards(rules: PikRules) -> Ranks:
    # One sentence explains the two dot cards, so they come together or not at all.
    dots = (ODD, EVEN) if ODD in rules.values and EVEN in rules.values else ()
    return (1, *dots) if rules.one_is_eleven else dots


def level_of(rules: PikRules, level: int) -> Level:
    """Longer chains where the rules allow them, and otherwise more cards to choose from."""
    if level == 1:
        return Level((1,), (1, 1), takes=4)
    most, wild = rules.operations, _wild_cards(rules) if level == 3 else ()
    if most == 1:
        # A PIK would have two cards on the table, which leaves nothing to look for.
        return Level((1,), (), level + 1, level, wild=wild, takes=5)
    if level == 2:
        return Level((2, 3), (2, 3)) if most == 4 else Level((2,), (2, 2))
    if most == 2:
        return Level((2,), (2, 2), spare=2, hand=3, wild=wild)
    if not wild:
        return Level((most,), (most, most))
    # A wild card multiplies the ways to try, so there are fewer cards to try them with.
    return Level((2, 3), (3, most), pik_hand=2, wild=wild)
