"""How to play PIK. Every number in it comes from the deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from pikprint.cards import Card
from pikprint.content.pages import Example, Paragraph, Points, Section, Spread, among
from pikprint.deck.deck import Deck
from pikprint.engines.pik import puzzles
from pikprint.engines.pik.chains import EVEN, ODD, Rank, rank_name
from pikprint.engines.pik.rules import DOTS, PikRules, rank_of
from pikprint.games.pik.takes import bold_signs, steps
from pikprint.languages import Language
from pikprint.markup import joined, sentences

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


def worked_example(deck: Deck, rules: PikRules, lang: Language) -> Example | None:
    if not (puzzle := puzzles.example(rules)):
        return None
    take = puzzle.best
    *table, held = real_cards(deck, (*puzzle.table, *puzzle.hand))
    left = list((Counter(puzzle.table) - Counter(take.cards)).elements())
    passing = [step.result for step in take.chain.steps[:-1] if step.result in left][:1]
    return Example(
        Spread(lang("common.table"), table, among(take.cards, puzzle.table)),
        Spread(lang("common.hand"), [held], [True]),
        sentences(
            lang("pik.example_take", hand=take.hand, cards=lang.all_of(take.cards)),
            *(lang("pik.example_passing", number=number) for number in passing),
            lang("pik.example_stays") if len(left) > len(passing) else None,
            lang("pik.example_points", count=take.points),
        ),
        lang("pik.example_steps"),
        steps(lang, take.chain),
    )


def _contents(deck: Deck, rules: PikRules, lang: Language) -> list[str]:
    dots = sum(card.kind == DOTS for card in deck.in_play)
    count = len(deck.in_play) - dots
    numbers = lang("pik.number_cards", count=count, numbers=lang.runs(rules.numbers))
    contents: list[str] = [sentences(numbers, lang("pik.copies", count=rules.copies))]
    return [*contents, lang("pik.dot_cards", count=dots)] if dots else contents


def _turn(lang: Language) -> Section:
    calculate = joined(lang("pik.calculate", signs=bold_signs(lang)), lang("pik.once"), by="\n")
    moves = Points([calculate, lang("pik.same_number"), lang("pik.lay_down")], numbered=True)
    return Section(lang("rulebook.turn"), [Paragraph(lang("pik.turn_intro")), moves])


def _special(deck: Deck, rules: PikRules, lang: Language) -> Section | None:
    wild = [rank for rank in (ODD, EVEN) if rank in rules.values]
    points = [lang("pik.one")] if rules.one_is_eleven else []
    points += [
        lang(f"pik.{rank_name(rank)}", numbers=_listed(lang, rules.values[rank], either=True))
        for rank in wild
    ]
    if not points:
        return None
    never = lang("pik.never_eleven") if wild and rules.one_is_eleven else None
    return Section(
        lang("rulebook.special"),
        [Points(points), Paragraph(sentences(lang("pik.special_where"), never))],
        real_cards(deck, [1, *wild] if rules.one_is_eleven else wild, shift=1),
    )


def _scoring(deck: Deck, rules: PikRules, lang: Language) -> Section:
    points = [lang("pik.score_pik")]
    if stars := sum(rank_of(card) in rules.point_cards for card in deck.in_play):
        listed = lang("pik.score_stars", numbers=_listed(lang, rules.point_cards))
        why = lang("pik.score_primes_and_one" if 1 in rules.numbers else "pik.score_primes")
        points.insert(0, sentences(listed, lang("pik.score_total", count=stars), why))
    return Section(
        lang("pik.scoring_heading"),
        [Points(points), Paragraph(lang("pik.match"))],
        real_cards(deck, rules.point_cards[-3:]),
    )


def sections(deck: Deck, rules: PikRules, lang: Language, spares: list[str]) -> list[Section]:
    setup = [
        lang("rulebook.take_out"),
        lang("pik.deal", count=rules.hand),
        lang("pik.lay_out", count=rules.table),
        lang("pik.start"),
    ]
    example = worked_example(deck, rules, lang)
    short = lang("pik.short_deal") if rules.short_deals(len(deck.in_play)) else None
    new_deal = Paragraph(sentences(lang("pik.new_deal", count=rules.hand), short))
    found = [
        Section(None, [Paragraph(lang("pik.goal"))]),
        Section(lang("rulebook.contents"), [Points([*_contents(deck, rules, lang), *spares])]),
        Section(lang("rulebook.setup"), [Points(setup)]),
        _turn(lang),
        Section(lang("rulebook.example"), [example]) if example else None,
        _special(deck, rules, lang),
        Section(lang("pik.pik_heading"), [Paragraph(lang("pik.pik"))]),
        Section(lang("pik.end_heading"), [new_deal, Paragraph(lang("pik.leftovers"))]),
        _scoring(deck, rules, lang),
        Section(lang("rulebook.easier"), [Paragraph(lang("pik.easier"))]),
    ]
    return [section for section in found if section]
