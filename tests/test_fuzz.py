"""Whatever is typed, a parser gives a result or a problem that says where."""

import math
from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

import pikprint
from pikprint.deck.shipped import shipped_decks
from pikprint.files.folders import MemoryFolder
from pikprint.jobs.decks import game_for, parse_deck
from pikprint.jobs.settings import Reader, read_press
from pikprint.kit.decks import count_cards
from pikprint.languages import load_language, read_language
from pikprint.layout.lengths import length
from pikprint.piles.cardlist import parse_list
from pikprint.piles.pile import compare

ENGLISH, PIK = load_language("en"), pikprint.load_deck("pik")
BITS = [
    *"{}[]:,#&*!|>'\"-\n\t 0179.x",
    "<<: ",
    "&a ",
    "*a",
    "no",
    "colour",
    "cards: ",
    "²",
    "٣",
    "–",
    "\0",
]
noise = st.lists(st.sampled_from(BITS) | st.text(max_size=2), max_size=6).map("".join)
values = st.recursive(
    noise.map(lambda text: f'"{text.encode("unicode_escape").decode().replace(chr(34), "")}"')
    | st.sampled_from(["1", "0", "red", "1-3", "pik", "true", ""]),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(
            st.sampled_from(
                [
                    "number",
                    "colours",
                    "colour",
                    "count",
                    "dots",
                    "joker",
                    "title",
                    "image",
                    "hand",
                    "players",
                    "text",
                    "background",
                    "regular",
                    "other",
                ]
            ),
            inner,
            max_size=3,
        ).map(lambda keys: "{" + ", ".join(f"{k}: {v}" for k, v in keys.items()) + "}")
    ),
    max_leaves=6,
)


@contextmanager
def located():
    try:
        yield
    except pikprint.PikprintError as error:
        assert error.problems
        assert all(problem.place and problem.message for problem in error.problems), error


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(noise) + text[at + draw(st.integers(0, 6)) :]
    return text.encode()


def settings_only(name):
    lines = shipped_decks()[name].read_text("utf-8").splitlines()
    return "\n".join(line.partition("  #")[0] for line in lines if not line.startswith("#"))


@settings(max_examples=300)
@given(st.one_of(*(damaged(settings_only(name)) for name in shipped_decks()), st.binary()))
def test_damaged_decks(data):
    with located():
        deck = parse_deck(data, "deck.yaml", MemoryFolder({}, bytes))
        assert count_cards(deck).cards == len(deck.in_play)


@settings(max_examples=300)
@given(
    st.sampled_from(["pik", "pi", "custom"]),
    st.dictionaries(
        st.sampled_from(
            ["cards", "rules", "colours", "back", "font", "text", "size", "language", "title"]
        ),
        values,
    ),
)
def test_decks_of_the_wrong_shape(game, keys):
    text = f"game: {game}\n" + "".join(f"{key}: {value}\n" for key, value in keys.items())
    with located():
        assert parse_deck(text.encode(), "deck.yaml", MemoryFolder({}, bytes)).cards


LANGUAGE = """\
language: de
name: x
text:
  common:
    set: Satz {number}
    cards: {one: a, other: "{count} b"}
"""


@settings(max_examples=300)
@given(
    damaged(LANGUAGE)
    | values.map(lambda value: f"language: de\ntext: {{common.set: {value}}}".encode())
)
def test_languages(data):
    with located():
        lang = read_language(data, "de.yaml", ENGLISH)
        assert "77" in lang("common.set", number=77) + lang("common.cards", count=77)


@settings(max_examples=300)
@given(
    st.lists(noise | st.sampled_from(["7", "17:red", "odd", "x", "1-17", "999999999", " "])).map(
        "".join
    )
)
def test_card_lists(text):
    with located():
        items = parse_list(text, game_for(PIK), "have")
        verdict = compare(PIK, items).verdict
        missing, extra = (sum(n for _, n in counts) for counts in (verdict.missing, verdict.extra))
        assert len(items) + missing - extra == 66


@settings(max_examples=300)
@given(
    st.sampled_from(["paper", "margin", "bleed", "gap", "back_offset"]),
    st.lists(
        noise | st.sampled_from(["3", "mm", "in", "nan", "inf", "1e9", "210x297"]), max_size=4
    ).map("".join),
)
def test_lengths(option, text):
    with located():
        read = Reader(pikprint.Options(**{option: text}))
        press = read_press(read, read.options)
        read.finish()
        assert all(
            map(
                math.isfinite,
                (*press.paper, press.ends, press.bleed, press.gap, *press.back_offset),
            )
        )


@given(
    st.integers(0, 9999),
    st.sampled_from([("", 1), ("mm", 1), (" CM", 10), ("in", 25.4)]),
    st.sampled_from(".,"),
)
def test_a_length_keeps_its_value(hundredths, unit, mark):
    typed = f"{hundredths // 100}{mark}{hundredths % 100:02}{unit[0]}"
    assert math.isclose(length(typed, 0, 9999), hundredths / 100 * unit[1])
