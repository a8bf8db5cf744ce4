"""How to play Pi. Every number in it comes from the deck."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

from pikprint.content.pages import (
    Block,
    Captioned,
    DigitRun,
    Gallery,
    Paragraph,
    Points,
    Section,
    Slide,
    Spread,
    among,
)
from pikprint.games.pi.engine.puzzles import SHOWN, PiPuzzle, example, puzzles
from pikprint.games.pi.engine.rules import JOKER
from pikprint.games.pi.table import PiTable
from pikprint.rules import OutOfPuzzles
from pikprint.text.markup import sentences

_SLIDES = 3
"""Of each level."""


def worked_example(table: PiTable, puzzle: PiPuzzle | None = None) -> DigitRun:
    lang, rules = table.lang, table.rules
    puzzle = puzzle or example(rules)
    cards = table.cards((*rules.decimals[: puzzle.laid], *puzzle.hand))
    after = rules.decimals[puzzle.laid + len(puzzle.run) :][:1]
    if len(puzzle.run) > 1:
        run = lang("pi.example_run", digits=lang.all_of(puzzle.run))
    else:
        run = lang("pi.example_one", digit=puzzle.run[0])
    return DigitRun(
        table.lead,
        Spread(lang("pi.example_row"), cards[: puzzle.laid], decimals=True),
        (*puzzle.run, *after),
        Spread(lang("common.hand"), cards[puzzle.laid :], among(puzzle.run, puzzle.hand)),
        sentences(run, *(lang("pi.example_stop", digit=digit) for digit in after)),
    )


def slides(table: PiTable) -> list[Slide]:
    """Of a long row only the end is shown, so the question gives the number."""
    lang, rules, found = table.lang, table.rules, [example(table.rules)]
    for level in (1, 2):
        with suppress(OutOfPuzzles):
            found += islice(puzzles(rules, level, Random(f"slides/{level}")), _SLIDES)
    made = []
    for puzzle in found:
        run = worked_example(table, puzzle)
        so_far = table.lead + "".join(map(str, rules.decimals[: puzzle.laid]))
        row = run.laid._replace(cards=run.laid.cards[-SHOWN:])
        answer = f"{so_far}{''.join(map(str, puzzle.run))}"
        made.append(Slide(lang("slides.pi", number=so_far), row, run.held, [(run.outcome, answer)]))
    return made


def _contents(table: PiTable) -> list[Block]:
    lang, cards = table.lang, table.deck.in_play
    jokers = sum(card.kind == JOKER for card in cards)
    counts = Counter((card.kind == JOKER, card.number) for card in cards)
    kinds = {(card.kind == JOKER, card.number): card for card in reversed(cards)}
    totals = {"pi.digit_cards": len(cards) - jokers, "pi.jokers": jokers}
    lines = [lang(key, count=total) for key, total in totals.items() if total]
    order = sorted(kinds)
    gallery = Gallery([kinds[one] for one in order], [f"×{counts[one]}" for one in order])
    return [Points([*lines, *table.spares()]), gallery]


def _jokers(table: PiTable) -> list[Captioned]:
    lang = table.lang
    jokers = [card for card in table.deck.cards if card.kind == JOKER]
    kinds = {card.number: card for card in jokers}
    found = []
    for digit, card in sorted(kinds.items()):
        words = [lang("pi.joker" if len(kinds) == 1 else "pi.this_joker", digit=digit)]
        spare = sum(one.spare for one in jokers if one.number == digit)
        if spare == len(jokers) and 1 < spare <= table.rules.decimals.count(digit):
            words.append(lang("pi.spare_joker", digit=digit))
        elif spare:
            words.append(lang("pi.some_spare", count=spare))
        found.append(Captioned(card, sentences(*words)))
    return found


def _setup(table: PiTable) -> list[str]:
    lang, rules = table.lang, table.rules
    return [
        lang("pi.lives", count=rules.lives),
        sentences(lang("pi.deal", count=rules.hand), lang("pi.reserve")),
    ]


def sections(table: PiTable) -> list[Section]:
    lang, rules = table.lang, table.rules
    about = [Paragraph(lang("pi.about_pi"))] if rules.is_pi else []
    goal = Paragraph(lang("pi.goal", count=len(rules.decimals)))
    setup = [lang("rulebook.take_out"), *_setup(table), lang("pi.start", digit=rules.decimals[0])]
    turn = Points([lang("pi.lay"), lang("pi.draw")])
    looking_up = Paragraph(lang("pi.look_up" if table.own_faces else "pi.ring"))
    end = [Paragraph(lang("pi.round_end")), Paragraph(lang("pi.game_end"))]
    jokers = _jokers(table)
    return [
        Section(None, [*about, goal, table.digits()]),
        Section(lang("rulebook.contents"), _contents(table)),
        Section(lang("rulebook.setup"), [Points(setup)]),
        Section(lang("rulebook.turn"), [turn, looking_up, Paragraph(lang("pi.long_row"))]),
        Section(lang("rulebook.example"), [worked_example(table)], featured=True),
        *([Section(lang("rulebook.special"), jokers)] if jokers else []),
        Section(lang("pi.end_heading"), end),
        Section(lang("rulebook.easier"), [Paragraph(lang("pi.easier"))]),
    ]


def rule_card(table: PiTable) -> list[Section]:
    lang = table.lang
    digits = {card.number for card in table.deck.in_play if card.kind == JOKER}
    moves = [lang("pi.lay"), lang("pi.draw")]
    if len(digits) == 1:
        moves.append(lang("pi.joker", digit=min(digits)))
    jokers = [one for one in _jokers(table) if len(digits) > 1 and one.card.number in digits]
    setup = sentences(*table.spares(), *_setup(table), lang("rulecard.pi_start"))
    return [
        Section(None, [Paragraph(lang("rulecard.pi_goal")), table.digits()]),
        Section(lang("rulebook.setup"), [Paragraph(setup)]),
        Section(lang("rulebook.turn"), [Points(moves), *jokers]),
        Section(lang("pi.end_heading"), [Paragraph(lang("rulecard.pi_end"))]),
    ]
