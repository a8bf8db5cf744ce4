"""How to play Pi."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from pikprint.art.decimals import pi_rules, whole_part
from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.documents.flow import Box, Setter, Spread, among, together
from pikprint.documents.rules.section import Section, spares
from pikprint.games.pi.puzzles import example


def real_cards(deck: Deck, digits: Iterable[int]) -> list[Card]:
    """A card for each digit, none of them twice, and jokers last."""
    left = sorted(deck.in_play, key=lambda card: card.kind == "joker")
    return [left.pop([card.number for card in left].index(digit)) for digit in digits]


def worked_example(setter: Setter) -> list[Box]:
    lang, rules = setter.style.lang, pi_rules(setter.style)
    puzzle = example(rules)
    cards = real_cards(setter.style.deck, (*rules.decimals[: puzzle.laid], *puzzle.hand))
    picture = setter.position(
        Spread(lang("pi.example_row"), cards[: puzzle.laid]),
        Spread(lang("common.hand"), cards[puzzle.laid :], among(puzzle.run, puzzle.hand)),
        setter.size * 6.2,
    )
    after = rules.decimals[puzzle.laid + len(puzzle.run) :]
    return [
        picture,
        setter.gap(0.3),
        *setter.paragraph(
            lang("pi.example_run", digits=lang.all_of(puzzle.run)),
            lang("pi.example_stop", digit=after[0]) if after else None,
        ),
    ]


def sections(setter: Setter) -> list[Section]:
    style = setter.style
    deck, lang, rules = style.deck, style.lang, pi_rules(style)
    plain = Counter(card.number for card in deck.in_play if card.kind == "number")
    jokers = [card for card in deck.cards if card.kind == "joker"]
    in_play = sum(not card.spare for card in jokers)
    tally = ", ".join(f"{digit}\u00a0(×{count})" for digit, count in sorted(plain.items()))

    contents = [f"{lang('pi.digit_cards', count=plain.total())}: {tally}"] if plain else []
    contents += [lang("pi.jokers", count=in_play)] if in_play else []
    contents += spares(style, len(deck.cards) - len(deck.in_play))
    setup = [lang("rulebook.take_out"), lang("pi.lives", count=rules.lives)]
    setup += [f"{lang('pi.deal', count=rules.hand)} {lang('pi.reserve')}"]
    setup += [lang("pi.start", digit=rules.decimals[0])]
    special = [lang("pi.joker", digit=digit) for digit in sorted({card.number for card in jokers})]
    special += [
        lang("pi.spare_joker", digit=digit)
        for digit in sorted({card.number for card in jokers if card.spare})
    ]
    pitch = max(setter.size * 1.8, min(setter.size * 2.2, setter.width / 16))
    about = lang("pi.about_pi") if rules.symbol == "π" else None
    found = [
        Section(
            None,
            [
                *setter.paragraph(about, lang("pi.goal", count=len(rules.decimals))),
                *together(setter.digits(whole_part(style), rules.decimals, pitch)),
                setter.gap(),
            ],
        ),
        Section(lang("rulebook.contents"), setter.points(contents)),
        Section(lang("rulebook.setup"), setter.points(setup)),
        Section(
            lang("rulebook.turn"),
            setter.points([lang("pi.lay"), lang("pi.draw")]) + setter.paragraph(lang("pi.ring")),
        ),
        Section(lang("rulebook.example"), worked_example(setter)),
        Section(lang("rulebook.special"), setter.points(special) if special else []),
        Section(
            lang("pi.end_heading"), setter.paragraph(lang("pi.round_end"), lang("pi.game_end"))
        ),
        Section(lang("rulebook.easier"), setter.paragraph(lang("pi.easier"))),
    ]
    return [section for section in found if section.boxes]
