"""PIK's puzzles: two takes and two PIKs a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from pikprint.content.pages import Paragraph, Spread, TakeTask, Worksheet
from pikprint.deck.deck import Deck
from pikprint.engines.pik.puzzles import Puzzle, puzzles
from pikprint.engines.pik.rules import PikRules
from pikprint.games.pik.rulebook import real_cards
from pikprint.games.pik.takes import bold_signs, headline, working
from pikprint.languages.language import Language
from pikprint.markup import sentences


def _task(deck: Deck, lang: Language, puzzle: Puzzle, rng: Random) -> TakeTask:
    cards = real_cards(deck, (*puzzle.table, *puzzle.hand), rng.randrange(4))
    take, others = puzzle.best, puzzle.others
    rivals = lang("worksheets.others", count=others) if others else lang("worksheets.only_best")
    return TakeTask(
        lang("worksheets.find_pik" if puzzle.find_pik else "worksheets.take"),
        Spread(lang("common.table"), cards[: len(puzzle.table)]),
        Spread(lang("common.hand"), cards[len(puzzle.table) :]),
        "\n".join([headline(lang, take), working(lang, take, take.chain), rivals]),
    )


def sheets(
    deck: Deck, rules: PikRules, lang: Language, level: int, rng: Random
) -> Iterator[Worksheet]:
    takes, piks = (puzzles(rules, level, find_pik, rng) for find_pik in (False, True))
    how = lang("worksheets.pik_how", signs=bold_signs(lang))
    intro = Paragraph(sentences(how, lang(f"worksheets.level_{level}")))
    while True:
        chosen = [*islice(takes, 2), *islice(piks, 2)]
        yield [intro, *(_task(deck, lang, puzzle, rng) for puzzle in chosen)]
