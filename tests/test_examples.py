"""The shipped examples, and the deck keys that let them follow the language."""

from fractions import Fraction

import pytest
from paper import custom_deck, printed, refusal

import pikprint
from pikprint.deck.template_keys import ready_templates
from pikprint.languages.loading import shipped_languages


def words_on(deck, **options):
    return [
        page.extract_text().strip() for page in printed(deck, layout="shop", **options).reader.pages
    ]


@pytest.mark.parametrize("name", ["multiplication", "fractions", "pik-poster"])
def test_an_example_has_its_words_in_every_language(name):
    deck = pikprint.load_deck(name)
    layers = deck.template.layers if deck.template else []
    typed = [deck.title, getattr(deck.rules, "text", "")]
    typed += [one.what for one in layers if one.kind == "text" and "{" not in one.what]
    for words in filter(None, typed):
        assert set(deck.translations[words]) == set(shipped_languages())


@pytest.mark.parametrize(("lang", "sign"), [("en", "×"), ("hu", "·")])
def test_each_product_lies_behind_its_question(lang, sign):
    sides = words_on("multiplication", lang=lang)
    pairs = {
        tuple(map(int, front.split(sign))): int(back)
        for front, back in zip(sides[::2], sides[1::2], strict=True)
    }
    assert pairs == {(a, b): a * b for a in range(2, 11) for b in range(2, 11)}


def test_the_fractions_match_in_threes_and_no_amount_comes_twice():
    cards, amounts = pikprint.load_deck("fractions").cards, set()
    for pie, fraction, decimal in zip(cards[::3], cards[1::3], cards[2::3], strict=True):
        assert pie.text == f":pie {fraction.title}:"
        assert Fraction(fraction.title) == Fraction(decimal.title)
        amounts.add(Fraction(decimal.title))
    assert len(amounts) == len(cards) / 3
    assert words_on("fractions", lang="de", only="0.75")[0] == "0,75"


def test_the_poster_names_what_a_card_may_stand_for():
    one, two, odd = words_on("pik-poster", lang="de", only="1:red, 2:red, odd")[::2]
    assert "oder 11" in one and "11" not in two
    assert "ungeraden" in odd and "1 3 5 7 9 13 15 17" in odd


def test_notation_is_followed_only_where_the_deck_asks(write):
    deck = custom_deck("title: 2.5 × 4", "title: 1.2.2030")
    assert words_on(write(deck), lang="de")[:4:2] == ["2.5 × 4", "1.2.2030"]
    assert words_on(write(deck + "notation: true\n"), lang="de")[:4:2] == ["2,5 · 4", "1.2.2030"]


def test_a_translation_is_used_where_there_is_one_and_is_checked(write):
    deck = custom_deck("title: cat") + "translations:\n  - {en: cat, DE: Katze, ru: 猫}\n"
    assert [words_on(write(deck), lang=lang)[0] for lang in ("de", "fr")] == ["Katze", "cat"]
    assert "猫" in refusal(printed, write(deck), lang="ru")
    assert "not a language code" in refusal(pikprint.load_deck, write(deck.replace("DE", "xx")))


@pytest.mark.parametrize("name", sorted(set(ready_templates()) - {"photo"}))
def test_a_ready_template_tells_piks_dot_cards_apart(name):
    assert words_on("pik", template=name, only="odd, even, 2:red")[::2] == ["●", "● ●", "2"]
