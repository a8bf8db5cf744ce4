"""Problems are data, which a front end can word in its own way."""

import json
import re

from paper import custom_deck, problems

import pikprint
from pikprint.files.storage import MemoryStorage
from pikprint.messages import Wording, both, quoted
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call


class Shouting(Wording):
    def template(self, template, plural, count):
        return f"!{template}"

    def option(self, option):
        return f"<{option.name}>"


def test_a_message_keeps_its_template_values_and_options():
    (problem,) = problems(pikprint.build, "pik", pikprint.Options(size="300x300"))
    assert (problem.place.option, str(problem.place)) == ("size", "--size")
    assert problem.message.values["size"] == (300, 300)
    assert "larger --paper," in problem.hint and "larger <paper>," in Shouting()(problem.hint)
    assert Shouting()(problem.message).startswith("!!a card of 300 × 300 mm")


def test_a_place_may_be_a_card(write):
    write(b"words", "cat.png")
    (problem,) = problems(pikprint.build, write(custom_deck("title: Cat, image: cat.png")))
    assert (problem.place.line, problem.place.card) == (5, "Cat")


def test_a_users_braces_are_not_placeholders():
    (problem,) = problems(pikprint.build, "pik", pikprint.Options(ink="{x} {0!r}"))
    assert "`{x} {0!r}`" in Shouting()(problem.message)


def test_the_studio_works_with_no_socket_in_the_storage_it_is_handed(here):
    storage = MemoryStorage()
    studio = Studio(storage, Uploads(), here / "decks")

    def post(path, **body):
        return studio.handle(Call("POST", path, body=json.dumps(body).encode())).body

    post("save-printer", name="Home", readings={"across": "N"})
    moved = pikprint.build("pik", pikprint.Options(back_offset="-1,0")).files[0]
    assert studio.handle(Call("GET", "download", {"deck": "pik"})).body == (moved.name, moved.data)
    assert list(storage.files) == ["printers.yaml", "choices.json"] and not list(here.iterdir())


def test_sizes_and_figures_are_in_the_languages_notation(run, monkeypatch):
    monkeypatch.setenv("PIKPRINT_LANG", "ru")
    assert "300 × 300,5 мм" in run("build pik --size 300.5x300", 2).stderr
    assert "200,5 × 300 мм" in run("build pi --parts cards --paper 200.5x300 --dry-run").stdout
    assert "215,9 × 279,4 мм" in run("list").stdout
    assert not re.search(r"[0-9]\.[0-9]", run("simulate pi --games 3").stdout)


def test_flags_keep_their_order_in_arabic_and_can_be_pasted(run, write, monkeypatch):
    monkeypatch.setenv("PIKPRINT_LANG", "ar")
    said = run("build pik --size 300.5x300", 2).stderr
    assert "\u2068--size\u2069:" in said and "300 × 300.5 مم" in said
    assert "\u2068--stack\u2069" in run("build pi --dry-run").stdout
    write("قط,French\nx,y\n", "words.csv")
    (flag,) = re.findall('\u2068--columns "[^"]*"\u2069', run("build words.csv", 2).stderr)[:1]
    assert "قط" in flag and flag.count("\u2068") == 1
    run(f"build words.csv --dry-run {flag}")


def test_a_list_has_one_and_and_a_persian_word_keeps_its_joiner():
    assert (both("abc"), both("a")) == ("a, b and c", "a")
    assert quoted("می\u200cروم") == "`می\u200cروم`"


def test_a_reprint_counts_the_cards_of_every_set(run):
    assert "holds 2 cards: 17 red (×2)" in run("build pik --only 17:red --sets 2 --dry-run").stdout


def test_a_dry_run_says_what_would_stop_the_build(run, write):
    write("mine", "pi-cards-en.pdf")
    assert "not made by pikprint" in run("build pi --parts cards -o . --dry-run").stderr
