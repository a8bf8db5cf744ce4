"""How to play PIK."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.documents.flow import Box, Setter, Spread, among, together
from pikprint.documents.rules.section import Section, spares
from pikprint.games.pik import puzzles
from pikprint.games.pik.chains import EVEN, ODD, Rank, rank_name
from pikprint.games.pik.rules import PikRules, rank_of
from pikprint.languages import Language
from pikprint.languages.takes import bold_signs, steps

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


def worked_example(setter: Setter) -> list[Box]:
    deck, lang = setter.style.deck, setter.style.lang
    assert isinstance(deck.rules, PikRules)
    if not (puzzle := _example(deck.rules)):
        return []
    take = puzzle.best
    *table, held = real_cards(deck, (*puzzle.table, *puzzle.hand))
    picture = setter.position(
        Spread(lang("common.table"), table, among(take.cards, puzzle.table)),
        Spread(lang("common.hand"), [held], [True]),
        setter.size * 6.6,
    )
    left = list((Counter(puzzle.table) - Counter(take.cards)).elements())
    passing = [step.result for step in take.chain.steps[:-1] if step.result in left][:1]
    sums = [*setter.lines(lang("pik.example_steps")), *setter.chips(steps(lang, take.chain))]
    return [
        picture,
        setter.gap(0.3),
        *together(sums),
        setter.gap(0.3),
        *setter.paragraph(
            lang("pik.example_take", hand=take.hand, cards=lang.all_of(take.cards)),
            *(lang("pik.example_passing", number=number) for number in passing),
            lang("pik.example_stays") if len(left) > len(passing) else None,
            lang("pik.example_points", count=take.points),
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
    setup = [
        lang("rulebook.take_out"),
        lang("pik.deal", count=rules.hand),
        lang("pik.lay_out", count=rules.table),
    ]
    signs = bold_signs(lang)
    calculate = f"{lang('pik.calculate', signs=signs)}\n{lang('pik.once')}"
    moves = [calculate, lang("pik.same_number"), lang("pik.lay_down")]
    special = [lang("pik.one")] if rules.one_is_eleven else []
    special += [
        lang(f"pik.{rank_name(rank)}", numbers=_listed(lang, rules.values[rank], either=True))
        for rank in wild
    ]
    never = lang("pik.never_eleven") if wild and rules.one_is_eleven else None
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
        Section(lang("rulebook.example"), worked_example(setter)),
        Section(
            lang("rulebook.special"),
            setter.points(special) + setter.paragraph(lang("pik.special_where"), never)
            if special
            else [],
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
