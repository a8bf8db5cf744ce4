"""How to play PIK."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.documents.flow import Box, Setter, beside, stack, together
from pikprint.documents.rules.section import Section, spares
from pikprint.games.pik import puzzles
from pikprint.games.pik.chains import EVEN, ODD, Rank, rank_name
from pikprint.games.pik.rules import PikRules, rank_of
from pikprint.languages import BOLD_OFF, BOLD_ON, Language
from pikprint.languages.takes import steps

_example = lru_cache(maxsize=8)(puzzles.example)
_MOST_LISTED = 30


def real_cards(deck: Deck, ranks: Iterable[Rank], shift: int = 0) -> list[Card]:
    """A card for each rank, none of them twice, in changing colours."""
    left = deck.in_play
    chosen = []
    for index, rank in enumerate(ranks):
        copies = [card for card in left if rank_of(card) == rank]
        chosen.append(copies[(index + shift) % len(copies)])
        left.remove(chosen[-1])
    return chosen


def _listed(lang: Language, numbers: tuple[int, ...], either: bool = False) -> str:
    if len(numbers) > _MOST_LISTED:
        return f"{', '.join(map(str, numbers[:8]))} … {numbers[-1]}"
    return lang.any_of(numbers) if either else lang.all_of(numbers)


def _worked_example(setter: Setter, rules: PikRules) -> list[Box]:
    if not (puzzle := _example(rules)):
        return []
    lang, take = setter.style.lang, puzzle.best
    *table, held = real_cards(setter.style.deck, (*puzzle.table, *puzzle.hand))
    left = Counter(take.cards)
    lit = []
    for rank in puzzle.table:
        lit.append(left[rank] > 0)
        left[rank] -= 1
    sums = ["\u00a0".join(step.split()) for step in steps(lang, take.chain)]
    sums[-1] = f"{BOLD_ON}{sums[-1]}{BOLD_OFF}"
    width = min(setter.card_width(setter.size * 6.6), setter.width / (len(table) + 0.01))
    width = min(width, max(setter.width / (len(table) + 1.7), setter.size * 3.2))

    def labelled(key: str, column: Setter, cards: list[Card], lit: list[bool]) -> Box:
        return stack([*column.lines(lang(key), bold=True), *column.cards(cards, width, lit)])

    across = width * (len(table) + 0.3)
    label = setter.size * setter.style.typeface.width(lang("common.hand"), True)
    picture = [labelled("common.table", setter, table, lit), setter.gap(0.2)]
    if across + max(width, label) <= setter.width:
        hand = labelled("common.hand", setter.narrower(across), [held], [True])
        picture[0] = beside((0, picture[0]), (across, hand))
    else:
        picture += [labelled("common.hand", setter, [held], [True]), setter.gap(0.2)]
    passing = [step.result for step in take.chain.steps[:-1] if left[step.result] >= 0]
    passing = [n for n in passing if puzzle.table.count(n) > take.cards.count(n)]
    stays = len(puzzle.table) - len(take.cards) > bool(passing)
    return [
        *together([*picture, *setter.lines(lang("pik.example_steps"))]),
        *setter.lines("\u00a0 →\u00a0 ".join(sums), 1.1, colour=setter.style.house.deep),
        setter.gap(),
        *setter.paragraph(
            lang("pik.example_take", hand=take.hand, cards=lang.all_of(take.cards)),
            lang("pik.example_stays") if stays else None,
            lang("pik.example_passing", number=passing[0]) if passing else None,
            lang("pik.example_points", count=rules.solver.points((take.hand, *take.cards))),
        ),
    ]


def sections(setter: Setter) -> list[Section]:
    deck, lang = setter.style.deck, setter.style.lang
    rules = deck.rules
    assert isinstance(rules, PikRules)
    kinds = Counter(card.kind for card in deck.in_play)
    stars = sum(rank_of(card) in rules.point_cards for card in deck.in_play)
    wild = [rank for rank in (ODD, EVEN) if rank in rules.values]

    numbers = lang("pik.number_cards", count=kinds["number"], numbers=lang.runs(rules.numbers))
    contents = [f"{numbers} {lang('pik.copies', count=rules.copies)}"]
    contents += [lang("pik.dot_cards", count=kinds["dots"])] if kinds["dots"] else []
    contents += spares(setter.style, len(deck.cards) - len(deck.in_play))
    setup = [lang("pik.deal", count=rules.hand), lang("pik.lay_out", count=rules.table)]
    calculate = f"{lang('pik.calculate', signs=lang.any_of(lang.signs))}\n{lang('pik.once')}"
    moves = [calculate, lang("pik.same_number"), lang("pik.lay_down")]
    special = [lang("pik.one")] if rules.one_is_eleven else []
    special += [
        lang(f"pik.{rank_name(rank)}", numbers=_listed(lang, rules.values[rank], either=True))
        for rank in wild
    ]
    short = lang("pik.short_deal") if rules.short_deals(len(deck.in_play)) else None
    scoring = [lang("pik.score_pik")]
    if stars:
        listed = lang("pik.score_stars", numbers=_listed(lang, rules.point_cards))
        why = lang("pik.score_primes_and_one" if 1 in rules.numbers else "pik.score_primes")
        scoring.insert(0, f"{listed} {lang('pik.score_total', count=stars)} {why}")

    found = [
        Section(None, setter.paragraph(lang("pik.goal"))),
        Section(lang("rulebook.contents"), setter.points(contents)),
        Section(lang("rulebook.setup"), setter.points([*setup, lang("pik.start")])),
        Section(
            lang("rulebook.turn"),
            setter.paragraph(lang("pik.turn_intro")) + setter.points(moves, numbered=True),
        ),
        Section(lang("rulebook.example"), _worked_example(setter, rules)),
        Section(
            lang("rulebook.special"),
            setter.points(special) + setter.paragraph(lang("pik.special_where")) if special else [],
            real_cards(deck, [1] * rules.one_is_eleven + wild, shift=1),
        ),
        Section(lang("pik.pik_heading"), setter.paragraph(lang("pik.pik"))),
        Section(
            lang("pik.end_heading"),
            setter.paragraph(lang("pik.new_deal", count=rules.hand), short)
            + setter.paragraph(lang("pik.leftovers")),
        ),
        Section(
            lang("pik.scoring_heading"),
            setter.points(scoring) + setter.paragraph(lang("pik.match")),
            real_cards(deck, rules.point_cards[-3:]),
        ),
        Section(lang("rulebook.easier"), setter.paragraph(lang("pik.easier"))),
    ]
    return [section for section in found if section.boxes]
