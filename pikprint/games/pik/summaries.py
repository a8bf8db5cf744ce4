"""PIK's rules in few words: the rule card and the score sheet."""

from pikprint.content.pages import Block, Bullet, Paragraph, Points, Rounds, ScoreSheet, Section
from pikprint.content.sides import STAR_SIGN
from pikprint.games.pik.engine.chains import ODD, rank_name
from pikprint.games.pik.engine.rules import rank_of
from pikprint.games.pik.rulebook import Rulebook
from pikprint.text.markup import sentences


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
    scoring = [book.point_cards()] if rules.point_cards else []
    scoring += [lang("pik.short_pik"), lang("rulecard.pik_match_end")]
    return [
        Section(None, [Paragraph(setup)]),
        Section(lang("rulecard.pik_turn"), _turn(book)),
        Section(None, [*_special(book), Paragraph(end)]),
        Section(lang("pik.scoring_heading"), [Points(scoring)]),
    ]


def score_sheet(book: Rulebook) -> ScoreSheet:
    lang = book.lang
    columns = [lang("scoresheet.piks"), lang("scoresheet.sum")]
    if book.rules.point_cards:
        columns.insert(0, STAR_SIGN if book.stars else lang("scoresheet.cards"))
    return ScoreSheet(lang("scoresheet.pik_how"), Rounds(book.rules.players, columns))
