"""A PIK take in words that a child can follow."""

from pikprint.games.pik.engine.chains import ODD, Chain, Rank, rank_name
from pikprint.games.pik.engine.solver import Take
from pikprint.languages.language import Language


def card_word(lang: Language, rank: Rank) -> str:
    return lang(f"solve.{rank_name(rank)}") if rank >= ODD else str(rank)


def headline(lang: Language, take: Take) -> str:
    cards = lang.all_of(card_word(lang, rank) for rank in take.cards)
    worth = lang("common.points", count=take.points)
    if take.pik:
        worth += f", {lang('pik.pik_heading')}"
    return f"{lang('solve.take', hand=card_word(lang, take.hand), cards=cards)} ({worth})"


def steps(lang: Language, chain: Chain) -> list[str]:
    return [lang.sums(step) for step in chain.steps]


def working(lang: Language, take: Take, chain: Chain) -> str:
    """With what each 1 or dot card stood for, on the table and then in the hand."""
    sums, notes = ";  ".join(steps(lang, chain)) or lang("solve.same_number"), []
    for rank, value in take.stand_ins(chain):
        card = lang("solve.one") if rank == 1 else card_word(lang, rank)
        notes.append(lang("solve.stands_for", card=card, number=value))
    return f"{sums}  ({'; '.join(notes)})" if notes else sums
