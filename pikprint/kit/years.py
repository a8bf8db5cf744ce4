"""A PIK deck's year level, as its file has it."""

from collections.abc import Sequence

from pikprint.content.suits import SUITS
from pikprint.deck.values import parse_numbers
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.keys import LARGEST_NUMBER
from pikprint.games.pik.signs import parse_signs
from pikprint.games.pik.years import YEAR_LEVELS, YearLevel, pik_keys
from pikprint.kit.editing import DeckFile, picture_entries, picture_name
from pikprint.kit.rows import Row
from pikprint.messages import template
from pikprint.problems import at, choose, option

__all__ = ["YEAR_LEVELS", "level_of", "with_year"]


def level_of(file: DeckFile) -> tuple[YearLevel, str] | None:
    """And its numbers, unless they are the level's. None where a level would undo its design."""
    deck = file.reading.deck
    if not (deck and isinstance(rules := deck.rules, PikRules) and deck.colours == list(SUITS)):
        return None
    if any(set(entry) - {"number", "colours", "dots"} for entry in file.keys["cards"]):
        return None
    for level in YEAR_LEVELS:
        if (set(parse_signs(level.signs)), level.steps) == (set(rules.signs), rules.operations):
            usual = set(rules.numbers) == set(parse_numbers(level.numbers, 1, LARGEST_NUMBER))
            written = file.value("rules", "numbers") or YEAR_LEVELS[-1].numbers
            return level, "" if usual else written
    return None


def with_year(
    file: DeckFile, name: str, numbers: str, aside: Sequence[Row] = ()
) -> tuple[DeckFile, list[Row]]:
    """And the pictures of the cards that it now lacks. Those put `aside` before come back."""
    levels = {level.name: level for level in YEAR_LEVELS}
    with at(option("year")):
        level = levels[choose(name, levels, template("{word} cannot be used here"))]
        keys = pik_keys(level.signs, level.steps, numbers or level.numbers)
    pictures = {picture_name(one): one for one in (*aside, *(file.keys.get("pictures") or ()))}
    file = file.with_keys(
        {(key,): value for key, value in keys.items()}
        | {("rules", "players"): file.value("rules", "players"), ("pictures",): None}
    )
    there = set(map(picture_name, picture_entries(file.deck)))
    file = file.with_keys({("pictures",): [pictures[one] for one in pictures if one in there]})
    return file, [pictures[one] for one in pictures if one not in there]
