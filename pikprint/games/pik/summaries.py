"""PIK's rules in few words: the reference cards and the rule card."""

from pikprint.content.pages import Block, Bullet, Paragraph, Points, Section
from pikprint.content.sides import ARROW_SIGN, STAR_SIGN, Reminder
from pikprint.games.pik.engine.chains import ODD, SIGNS, rank_name
from pikprint.games.pik.engine.rules import rank_of
from pikprint.games.pik.rulebook import Rulebook
from pikprint.text.markup import sentences

_MOST_STARS = 24


def _point_cards(book: Rulebook) -> str:
    numbers = [str(number) for number in book.rules.point_cards]
    if len(numbers) > _MOST_STARS:
        numbers[_MOST_STARS:] = ["…", numbers[-1]]
    lead = book.lang("pik.short_star" if book.stars else "pik.short_numbers")
    return sentences(lead, book.comma.join(numbers))


def reminders(book: Rulebook) -> list[Reminder]:
    lang = book.lang
    if book.steps == len(SIGNS):
        calculate = lang("pik.short_calculate")
    elif book.steps == 1:
        calculate = lang("pik.short_one_step", signs=book.signs)
    else:
        calculate = lang("pik.short_steps", count=book.steps + 1, signs=book.signs)
    moves = calculate, lang("pik.short_same_number"), lang("pik.short_lay_down")
    scoring = [("+2", lang("pik.short_pik")), (ARROW_SIGN, lang("pik.short_leftovers"))]
    if book.rules.point_cards:
        scoring.insert(0, (STAR_SIGN if book.stars else "+1", _point_cards(book)))
    return [
        Reminder(lang("rulebook.turn"), tuple((str(n), move) for n, move in enumerate(moves, 1))),
        Reminder(lang("pik.scoring_heading"), tuple(scoring)),
    ]


def _turn(book: Rulebook) -> list[Block]:
    lang, signs = book.lang, book.rules.signs
    if book.steps == 1:
        how = lang("rulecard.pik_one_step", signs=book.signs)
    else:
        how = lang("rulecard.pik_steps", count=book.steps + 1, signs=book.signs)
    calculate = sentences(
        how,
        lang("rulecard.pik_not_below") if "−" in signs else None,
        lang("rulecard.pik_no_remainder") if "÷" in signs else None,
    )
    return [
        Bullet(calculate, 1, book.example.sums if book.example else ()),
        Bullet(lang("rulecard.pik_match"), 2),
        Bullet(lang("rulecard.pik_lay_down"), 3),
    ]


def _special(book: Rulebook) -> list[Block]:
    words = [book.lang("rulecard.pik_one")] if book.rules.one_is_eleven else []
    shown: list[Block] = []
    if book.own_faces:
        shown += [one for one in book.special_cards() if rank_of(one.card) >= ODD]
    else:
        words += [book.lang(f"rulecard.pik_{rank_name(rank)}") for rank in book.wild]
    return [Paragraph(sentences(*words)), *shown] if words else shown


def rule_card(book: Rulebook) -> list[Section]:
    lang, rules = book.lang, book.rules
    setup = sentences(*book.game.spares(), *book.dealing(), lang("rulecard.pik_start"))
    again = "rulecard.pik_new_deal" if book.deals_again else "pik.one_deal"
    end = sentences(lang(again, count=rules.hand), lang("rulecard.pik_leftovers"))
    scoring = [_point_cards(book)] if rules.point_cards else []
    scoring += [lang("pik.short_pik"), lang("rulecard.pik_match_end")]
    return [
        Section(None, [Paragraph(setup)]),
        Section(lang("rulecard.pik_turn"), _turn(book)),
        Section(None, [*_special(book), Paragraph(end)]),
        Section(lang("pik.scoring_heading"), [Points(scoring)]),
    ]
