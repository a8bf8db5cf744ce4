"""Puzzle pages, and their answer key."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from pikprint.art.decimals import pi_rules, whole_part
from pikprint.art.paths import line
from pikprint.art.pen import Pen
from pikprint.art.text import joined
from pikprint.documents.flow import Box, Setter, Spread, beside, stack, together
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.documents.rules import pi, pik
from pikprint.games.pi import puzzles as pi_puzzles
from pikprint.games.pik import puzzles as pik_puzzles
from pikprint.games.pik.rules import PikRules
from pikprint.languages.takes import bold_signs, headline, working

_PUZZLES = 4
_PADDING = 2.6


class Sheet(NamedTuple):
    boxes: list[Box]
    answers: list[str]


def _ruled(setter: Setter, height: float, columns: int) -> Box:
    """Lines to write on."""
    rows, across = max(1, int(height // 8.5)), setter.width / columns

    def draw(pen: Pen) -> None:
        for row in range(1, rows + 1):
            for column in range(columns):
                y, left = 0.6 - height * row / rows, column * across
                pen.shape(
                    line([(left + 1, y), (left + across - 3, y)]), None, setter.style.ink.rule, 0.2
                )

    return Box(height, draw)


def _pik_sheets(setter: Setter, room: float, level: int, rng: Random) -> Iterator[Sheet]:
    deck, lang, inner = setter.style.deck, setter.style.lang, setter.narrower(2 * _PADDING)
    assert isinstance(deck.rules, PikRules)
    takes, piks = (pik_puzzles.puzzles(deck.rules, level, find, rng) for find in (False, True))
    how = lang("worksheets.pik_how", signs=bold_signs(lang)), lang(f"worksheets.level_{level}")
    intro = setter.paragraph(*how)
    height = (room - stack(intro).height) / _PUZZLES - 2.5 - 2 * _PADDING
    while True:
        sheet = Sheet(list(intro), [])
        for number, puzzle in enumerate([*islice(takes, 2), *islice(piks, 2)], 1):
            cards = pik.real_cards(deck, (*puzzle.table, *puzzle.hand), rng.randrange(4))
            table, hand = cards[: len(puzzle.table)], cards[len(puzzle.table) :]
            task = lang("worksheets.find_pik" if puzzle.find_pik else "worksheets.take")
            spreads = Spread(lang("common.table"), table), Spread(lang("common.hand"), hand)
            picture = inner.position(*spreads, height - 20.5)
            content = stack([*inner.point(task, number), picture])
            content = stack([content, _ruled(inner, max(7, height - content.height), 4)])
            sheet.boxes.extend([setter.panel(content, _PADDING), Box(2.5)])
            take, others = puzzle.best, puzzle.others
            rivals = (
                lang("worksheets.others", count=others) if others else lang("worksheets.only_best")
            )
            sheet.answers.append(
                f"{headline(lang, take)}\n{working(lang, take, take.chain)}\n{rivals}"
            )
        yield sheet


def _pi_sheets(setter: Setter, room: float, level: int, rng: Random) -> Iterator[Sheet]:
    style, inner = setter.style, setter.narrower(2 * _PADDING)
    lang, rules, whole = style.lang, pi_rules(style), whole_part(style)
    runs = pi_puzzles.puzzles(rules, level, rng)
    while True:
        blanks = pi_puzzles.blanks(rules, level, rng)
        digits = [None if place in blanks else digit for place, digit in enumerate(rules.decimals)]
        pitch = inner.width / (16 if len(digits) < 48 else 26)
        first = stack(
            [*inner.point(lang("worksheets.continue"), 1), *inner.digits(whole, digits, pitch)]
        )
        boxes = [
            setter.panel(first, _PADDING),
            setter.gap(1),
            *setter.paragraph(lang("worksheets.run")),
        ]
        # In fives, so that a long number can break between lines.
        text = "".join(map(str, rules.decimals))
        sheet = Sheet(boxes, [whole + " ".join(text[n : n + 5] for n in range(0, len(text), 5))])
        height = (room - stack(boxes).height) / _PUZZLES - 2.5 - 2 * _PADDING
        for number, puzzle in enumerate(islice(runs, _PUZZLES), 2):
            left, right = replace(inner, width=72), inner.narrower(76)
            # Enough of the row to find the place, even where its last digits come twice.
            shown = rules.decimals[max(0, puzzle.laid - 7) : puzzle.laid]
            row = left.point(lang("pi.example_row"), number)
            row += left.digits(whole if len(shown) == puzzle.laid else "…", shown, 8.8)
            room_left = max(8, height - stack(row).height)
            row += [Box(room_left - 8), _ruled(left, 8, 1)]
            held = Spread(lang("common.hand"), pi.real_cards(style.deck, puzzle.hand))
            hand = right.position(Spread("", []), held, height - 5)
            sheet.boxes.extend(
                [setter.panel(beside((0, stack(row)), (76, hand)), _PADDING), Box(2.5)]
            )
            sheet.answers.append(", ".join(map(str, puzzle.run)))
        yield sheet


SHEETS: dict[str, Callable[[Setter, float, int, Random], Iterator[Sheet]]] = {
    "pik": _pik_sheets,
    "pi": _pi_sheets,
}


def _name_and_date(setter: Setter) -> Box:
    def draw(pen: Pen) -> None:
        for key, left, right in (("name", 0, 0.62), ("date", 0.66, 1)):
            words, x = setter.style.lang(f"common.{key}"), left * setter.width
            pen.text(x, -8, words, setter.size, setter.style.ink.text)
            start = x + setter.size * setter.style.typeface.width(words) + 2
            pen.shape(
                line([(start, -8.4), (right * setter.width, -8.4)]),
                None,
                setter.style.ink.rule,
                0.2,
            )

    return Box(11, draw)


def make(job: Job, level: int, count: int, seed: int) -> tuple[Printed, Printed]:
    style, lang, page = job.style, job.style.lang, Page(job)
    setter, about = page.setter(10), joined(style.title, lang("worksheets.level", number=level))
    puzzles, key = job.new_pdf(about), job.new_pdf(lang("worksheets.answers"))
    answers = [page.banner(lang("worksheets.answers"), about, 17, fan=False), setter.gap(1)]
    foot = joined(about, f"--seed {seed}")
    with whole_words("the page", setter.size):
        sheets = SHEETS[style.deck.game](
            setter, page.height - 28.1, level, Random(f"{seed}/{level}")
        )
        for number, sheet in enumerate(islice(sheets, count), 1):
            title = lang("worksheets.title", number=number)
            head = [page.banner(title, about, 17, fan=False), _name_and_date(setter)]
            page.draw(puzzles, page.pour(head + sheet.boxes), foot)
            listed = setter.points(sheet.answers, numbered=True)
            answers += together([*setter.heading(title), *listed, setter.gap()])
            job.step()
    page.draw(key, page.pour(answers), foot)
    return finished(puzzles), finished(key)
