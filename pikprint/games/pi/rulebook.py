"""How to play Pi. Every number in it comes from the deck."""

from __future__ import annotations

from collections import Counter

from pikprint.content.pages import Example, Paragraph, Points, Section, Spread, among
from pikprint.engines.pi.puzzles import example
from pikprint.engines.pi.rules import JOKER
from pikprint.games.pi.table import PiTable
from pikprint.markup import sentences


def worked_example(table: PiTable) -> Example:
    lang, rules = table.lang, table.rules
    puzzle = example(rules)
    cards = table.cards((*rules.decimals[: puzzle.laid], *puzzle.hand))
    after = rules.decimals[puzzle.laid + len(puzzle.run) :]
    return Example(
        Spread(lang("pi.example_row"), cards[: puzzle.laid], decimals=True),
        Spread(lang("common.hand"), cards[puzzle.laid :], among(puzzle.run, puzzle.hand)),
        sentences(
            lang("pi.example_run", digits=lang.all_of(puzzle.run)),
            lang("pi.example_stop", digit=after[0]) if after else None,
        ),
    )


def _contents(table: PiTable) -> list[str]:
    lang, cards = table.lang, table.deck.in_play
    plain = Counter(card.number for card in cards if card.kind != JOKER)
    tally = ", ".join(f"{digit}\u00a0(×{count})" for digit, count in sorted(plain.items()))
    jokers = len(cards) - plain.total()
    contents = [f"{lang('pi.digit_cards', count=plain.total())}: {tally}"] if plain else []
    return [*contents, lang("pi.jokers", count=jokers)] if jokers else contents


def _special(table: PiTable) -> list[str]:
    jokers = [card for card in table.deck.cards if card.kind == JOKER]
    digits = sorted({card.number for card in jokers})
    spare = sorted({card.number for card in jokers if card.spare})
    return [
        *(table.lang("pi.joker", digit=digit) for digit in digits),
        *(table.lang("pi.spare_joker", digit=digit) for digit in spare),
    ]


def sections(table: PiTable, spares: list[str]) -> list[Section]:
    lang, rules = table.lang, table.rules
    about = lang("pi.about_pi") if rules.symbol == "π" else None
    goal = Paragraph(sentences(about, lang("pi.goal", count=len(rules.decimals))))
    setup = [
        lang("rulebook.take_out"),
        lang("pi.lives", count=rules.lives),
        sentences(lang("pi.deal", count=rules.hand), lang("pi.reserve")),
        lang("pi.start", digit=rules.decimals[0]),
    ]
    turn = Points([lang("pi.lay"), lang("pi.draw")])
    end = Paragraph(sentences(lang("pi.round_end"), lang("pi.game_end")))
    special = _special(table)
    return [
        Section(None, [goal, table.digits()]),
        Section(lang("rulebook.contents"), [Points([*_contents(table), *spares])]),
        Section(lang("rulebook.setup"), [Points(setup)]),
        Section(lang("rulebook.turn"), [turn, Paragraph(lang("pi.ring"))]),
        Section(lang("rulebook.example"), [worked_example(table)]),
        *([Section(lang("rulebook.special"), [Points(special)])] if special else []),
        Section(lang("pi.end_heading"), [end]),
        Section(lang("rulebook.easier"), [Paragraph(lang("pi.easier"))]),
    ]
