"""How to play PIK. Every number and sign in it comes from the deck."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from pikprint.cards import Card
from pikprint.content.pages import (
    Block,
    Captioned,
    Example,
    Gallery,
    Paragraph,
    Points,
    Section,
    Spread,
    Sum,
    Term,
    Turn,
    Turns,
    among,
)
from pikprint.deck.deck import Deck
from pikprint.games.pik.engine import examples
from pikprint.games.pik.engine.chains import ODD, SIGNS, Chain, Rank, rank_name
from pikprint.games.pik.engine.puzzles import PikPuzzle
from pikprint.games.pik.engine.rules import DOTS, rank_of
from pikprint.games.pik.table import PikTable
from pikprint.text.markup import sentences

_MOST_LISTED, _MOST_SHOWN = 30, 10
_FIRST_FEW = 8


def real_cards(deck: Deck, ranks: Iterable[Rank], shift: int = 0) -> list[Card]:
    """A card for each rank, none of them twice, in changing colours."""
    left = deck.in_play
    chosen = []
    for index, rank in enumerate(ranks):
        copies = [card for card in left if rank_of(card) == rank]
        chosen.append(copies[(index + shift) % len(copies)])
        left.remove(chosen[-1])
    return chosen


class Rulebook(PikTable):
    def listed(self, numbers: tuple[int, ...], either: bool = False) -> str:
        if len(numbers) > _MOST_LISTED:
            return f"{self.lang.comma.join(map(str, numbers[:_FIRST_FEW]))} … {numbers[-1]}"
        return self.lang.any_of(numbers) if either else self.lang.all_of(numbers)

    def _sums(self, chain: Chain, table: list[Card], held: Card) -> Iterator[Sum]:
        left = list(table)
        used = [
            Term(str(value), left.pop([rank_of(card) for card in left].index(rank)))
            for rank, value in chain.used
        ]
        so_far = used[0]
        for place, (step, card) in enumerate(zip(chain.steps, used[1:], strict=True), 1):
            first, second = (so_far, card) if so_far.number == str(step.left) else (card, so_far)
            so_far = Term(str(step.result), held if place == len(chain.steps) else None)
            yield Sum(first, self.lang.sums(SIGNS[step.operation]), second, so_far)

    def spreads(self, puzzle: PikPuzzle) -> tuple[Spread, Spread]:
        """The table and the hand, with the cards of its answer lit."""
        cards, count = real_cards(self.deck, (*puzzle.table, *puzzle.hand)), len(puzzle.table)
        lang, take = self.lang, puzzle.best
        return (
            Spread(lang("common.table"), cards[:count], among(take.cards, puzzle.table)),
            Spread(lang("common.hand"), cards[count:], among([take.hand], puzzle.hand)),
        )

    def _first_turns(self) -> Section | None:
        lang, turns = self.lang, []
        for name, puzzle in examples.first_turns(self.rules).items():
            take = puzzle.best
            number = next((value for _, value in take.stand_ins(take.chain)), take.hand)
            sums = "".join(lang.sums(step).replace(" ", "\u00a0") for step in take.chain.steps)
            key = "wild" if name == "dots" and self.own_faces else name
            heading = lang("pik.pik_heading" if name == "pik" else f"turns.{key}")
            words = lang(f"turns.how_{name}", number=number, sum=sums)
            turns.append(Turn(heading, *self.spreads(puzzle), words))
        return Section(lang("turns.title"), [Turns(turns)], featured=True) if turns else None

    def _factors(self) -> Section | None:
        """For children who multiply. It is left out where the theme draws no groups."""
        multiplies = "×" in self.rules.signs and {2, 3, 6} <= set(self.rules.numbers)
        if self.game.own_pictures or not multiplies:
            return None
        words = self.lang("pik.factors", sum=self.lang.sums("2\u00a0×\u00a03\u00a0=\u00a06"))
        shown = Captioned(real_cards(self.deck, [6])[0], words)
        return Section(self.lang("pik.factors_heading"), [], with_factors=[shown])

    @cached_property
    def example(self) -> Example | None:
        if not (puzzle := examples.example(self.rules)):
            return None
        lang, take = self.lang, puzzle.best
        table, hand = self.spreads(puzzle)
        left = list((Counter(puzzle.table) - Counter(take.cards)).elements())
        passing = [step.result for step in take.chain.steps[:-1] if step.result in left][:1]
        points = "pik.example_points" if self.stars else "pik.example_score"
        return Example(
            table,
            hand,
            sentences(
                lang("pik.example_take", hand=take.hand, cards=lang.all_of(take.cards)),
                *(lang("pik.example_passing", number=number) for number in passing),
                lang("pik.example_stays") if len(left) > len(passing) else None,
                lang(points, count=take.points) if take.points else None,
            ),
            lang("pik.example_steps"),
            list(self._sums(take.chain, list(table.cards), hand.cards[0])),
        )

    def _contents(self) -> list[str]:
        lang, rules, cards = self.lang, self.rules, self.deck.in_play
        dots = sum(card.kind == DOTS for card in cards)
        numbers = lang(
            "pik.number_cards", count=len(cards) - dots, numbers=lang.runs(rules.numbers)
        )
        copies = lang("pik.own_copies" if self.own_faces else "pik.copies", count=rules.copies)
        wild = "pik.wild_cards" if self.own_faces else "pik.dot_cards"
        return [
            sentences(numbers, copies),
            *([lang(wild, count=dots)] if dots else []),
            *self.game.spares(),
        ]

    def dealing(self) -> list[str]:
        lang, rules = self.lang, self.rules
        enough = not rules.short_first_deals(len(self.deck.in_play))
        return [
            lang("pik.deal" if enough else "pik.deal_short", count=rules.hand),
            *([lang("pik.lay_out", count=rules.table)] if rules.table else []),
        ]

    @property
    def deals_again(self) -> bool:
        rules = self.rules
        return len(self.deck.in_play) > rules.table + rules.hand * rules.players[0]

    def _turn(self) -> Section:
        lang = self.lang
        if self.steps > 1:
            calculate = "pik.calculate"
        else:
            calculate = "pik.one_step" if len(self.rules.signs) > 1 else "pik.one_sign"
        moves = [lang(calculate, signs=self.signs), lang("pik.same_number"), lang("pik.lay_down")]
        blocks = (
            Paragraph(lang("pik.turn_intro")),
            Points(moves, numbered=True),
            Paragraph(lang("pik.turn_over")),
        )
        return Section(lang("rulebook.turn"), blocks)

    def _calculating(self) -> Section | None:
        lang, signs, points = self.lang, self.rules.signs, []
        if self.steps > 1:
            limited = self.steps < len(signs)
            most = lang("pik.most_signs", count=self.steps) if limited else None
            points += [sentences(lang("pik.any_order"), most), lang("pik.one_chain")]
        points += [lang("pik.subtracting")] if "−" in signs else []
        points += [lang("pik.dividing")] if "÷" in signs else []
        return Section(lang("pik.calculating_heading"), [Points(points)]) if points else None

    def special_cards(self) -> list[Captioned]:
        lang, rules = self.lang, self.rules
        words: dict[Rank, str] = {1: lang("pik.one")} if rules.one_is_eleven else {}
        for rank in self.wild:
            key = f"pik.wild_{rank_name(rank)}" if self.own_faces else f"pik.{rank_name(rank)}"
            words[rank] = lang(key, numbers=self.listed(rules.values[rank], either=True))
        if ODD in words and rules.one_is_eleven and not self.own_faces:
            words[ODD] = sentences(words[ODD], lang("pik.never_eleven"))
        return list(map(Captioned, real_cards(self.deck, words, shift=1), words.values()))

    def _special(self) -> Section | None:
        if not (cards := self.special_cards()):
            return None
        where = Paragraph(self.lang("pik.special_where"))
        return Section(self.lang("rulebook.special"), [*cards, where])

    def _end(self) -> Section:
        lang, rules = self.lang, self.rules
        if self.deals_again:
            short = lang("pik.short_deal") if rules.short_deals(len(self.deck.in_play)) else None
            going_on = sentences(lang("pik.new_deal", count=rules.hand), short)
        else:
            going_on = sentences(lang("pik.one_deal"))
        blocks = [Paragraph(going_on), Paragraph(lang("pik.leftovers"))]
        return Section(lang("pik.end_heading"), blocks)

    def _scoring(self) -> Section:
        lang, scoring = self.lang, self.rules.point_cards
        heading, pik = lang("pik.scoring_heading"), lang("pik.score_pik")
        if not scoring:
            return Section(heading, [Points([pik, lang("pik.score_only_piks")])])
        one, numbers = 1 in scoring, self.listed(scoring)
        if self.stars:
            total = self.rules.copies * len(scoring)
            cards: str = sentences(
                lang("pik.score_stars", numbers=numbers), lang("pik.score_total", count=total)
            )
            primes = lang("pik.score_primes_and_one" if one else "pik.score_primes")
        else:
            cards = lang("pik.score_numbers", numbers=numbers)
            primes = lang("pik.primes_and_one" if one else "pik.primes")
        wild = "pik.score_wild" if self.own_faces else "pik.score_dots"
        nothing = sentences(lang("pik.score_others"), lang(wild) if self.wild else None)
        blocks: list[Block] = [Points([cards, primes, nothing, pik])]
        if len(scoring) <= _MOST_SHOWN:
            blocks.insert(0, Gallery(real_cards(self.deck, scoring)))
        return Section(heading, blocks)

    def sections(self) -> list[Section]:
        lang, example = self.lang, self.example
        setup = [lang("rulebook.take_out"), *self.dealing(), lang("pik.start")]
        easier = lang("pik.easier" if self.steps > 1 else "pik.open_hands")
        found = [
            Section(None, [Paragraph(lang("pik.goal" if self.stars else "pik.plain_goal"))]),
            Section(lang("rulebook.contents"), [Points(self._contents())]),
            Section(lang("rulebook.setup"), [Points(setup)]),
            self._turn(),
            self._first_turns(),
            self._calculating(),
            Section(lang("rulebook.example"), [example], featured=True) if example else None,
            self._special(),
            Section(lang("pik.pik_heading"), [Paragraph(lang("pik.pik"))]),
            self._end(),
            self._scoring(),
            Section(lang("pik.match_heading"), [Paragraph(lang("pik.match"))]),
            self._factors(),
            Section(lang("rulebook.easier"), [Paragraph(easier)]),
        ]
        return [section for section in found if section]
