"""Users' own layouts, and pictures' paths that hold fields."""

import pytest
from paper import Paper, custom_deck, pik_deck, pixel, printed, problems, refusal
from PIL import Image

import pikprint
from pikprint.deck.template_keys import ready_templates
from pikprint.files.folders import DiskFolder

WHITE, RED = (255, 255, 255), (255, 0, 0)
OVER_ART = """template:
  front:
    - {picture: "art/{number}.png", at: [0, 0, 100%, 100%], fit: fill}
    - {shape: box, at: [4, 4, 18, 14], colour: "{colour}", radius: 3}
    - {text: "{number}", at: [4, 4, 18, 14], size: 28pt, colour: white, align: centre}
    - {motif: star, at: [50, 4, 9, 9], if: scores}
    - {text: "{title}", at: [4, 40, 55, 14], if: dots}"""


def laid_out(*layers, card="title: a", side="front"):
    return custom_deck(
        card, extra=f"template:\n  {side}:\n" + "".join(f"    - {{{one}}}\n" for one in layers)
    )


@pytest.fixture
def over_art(write, here):
    (here / "art").mkdir()
    for number in range(1, 11):
        Image.new("RGB", (630, 880), (20 * number, 0, 0)).save(f"art/{number}.png")
    return write(pik_deck("1-10", extra=OVER_ART))


@pytest.mark.parametrize(("size", "scale"), [("poker", 1), ("126x176", 2)])
def test_the_number_over_the_users_art(over_art, size, scale):
    paper = printed(over_art, only="7:blue, 8:red, odd", layout="shop", size=size)
    seven, eight, odd = (paper.picture(page) for page in (0, 2, 4))
    assert (pixel(seven, 0.5, 50), pixel(eight, 0.5, 50), pixel(odd, 30, 50)) == (
        (140, 0, 0),
        (160, 0, 0),
        WHITE,
    )
    assert pixel(seven, 3 + 5 * scale, 3 + 11 * scale) == (156, 195, 247)
    (figure,) = paper.letters(0)
    assert (figure.text, figure.x, figure.points) == (
        "7",
        pytest.approx(3 + 13 * scale, abs=0.1),
        pytest.approx(28 * scale, abs=0.1),
    )
    star = (3 + 54.5 * scale, 3 + 8.5 * scale)
    assert pixel(seven, *star)[1] > 100 > pixel(eight, *star)[1]


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_with_less_ink_shapes_are_outlines_and_their_words_dark(over_art, ink):
    paper = printed(over_art, only="7:blue", layout="shop", ink=ink)
    assert pixel(paper.picture(0), 9, 14) == WHITE and paper.letters(0)[0].colour in (0, (0,))


def test_only_the_sides_that_reach_the_trim_run_into_the_bleed(write):
    picture = printed(
        write(laid_out("shape: box, at: [0, 0, 50%, 20], colour: red")), layout="shop"
    ).picture(0)
    assert [pixel(picture, *at) for at in ((0.3, 0.3), (34, 22.5), (35, 10), (10, 23.5))] == [
        RED,
        RED,
        WHITE,
        WHITE,
    ]


def test_a_templates_back_has_each_cards_fields_and_its_set(write):
    deck = write(
        laid_out(
            'text: "{back} ({level})", at: [5, 5, 53, 60]',
            card="title: a, back: b, fields: {Level: '{title}'}",
            side="back",
        )
    )
    assert printed(deck, layout="shop", set=4).text(1) == "b ({title}) 4"


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ('text: "{titel}"', "did you mean `title`"),
        ("text: a, shape: box", "exactly one"),
        ("text: a, at: [1, 2, 3]", "four lengths"),
        ("text: a, radius: 3", "no effect"),
        ("shape: blob", "box"),
        ("motif: hart", "heart"),
        ("text: a, if: scores", "no card has a field"),
        ('text: a, colour: "{title}"', "not a colour"),
        ('picture: "{title}.png"', "no file `a.png`"),
        ('text: "{title} word word word", at: [9, 9, 5, 2]', "the card a"),
    ],
)
def test_a_mistake_has_its_line_and_a_hint(write, layer, cause):
    (problem,) = problems(printed, write(laid_out("shape: box", layer)))
    assert problem.place.line == 6 and problem.hint and cause in str(problem)


def test_the_limit_of_layers(write):
    assert "100 layers" in refusal(printed, write(laid_out(*["shape: box"] * 101)))


@pytest.mark.parametrize(
    ("where", "warned"), [("align: left", True), ("align: centre", False), ("valign: bottom", True)]
)
def test_text_near_the_cut_gets_a_warning(write, where, warned):
    made = pikprint.build(write(laid_out(f"text: a, {where}")), pikprint.Options(parts="cards"))
    assert ["of the cut" in one.message for one in made.warnings] == [True] * warned


@pytest.mark.parametrize("field", ["../secret", "..\\\\secret", "a/../../secret"])
@pytest.mark.parametrize(
    "deck",
    [
        lambda card: laid_out('picture: "art/{title}.png"', card=card),
        lambda card: custom_deck(f'{card}, image: "art/{{title}}.png"'),
    ],
)
def test_a_field_cannot_lead_out_of_its_folder(write, here, field, deck):
    (here / "art/a").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save("secret.png")
    assert "out of the folder" in refusal(pikprint.load_deck, write(deck(f'title: "{field}"')))


def test_a_path_holds_fields_unless_a_file_has_that_very_name(write, here):
    for name in ("1-red.png", "1-blue.png", "{number}.png"):
        write(name, name)
    text = (
        "game: pik\ncards: "
        "[{number: 1, colours: [red, blue], image: '{number}-{colour}.png', face: '{number}.png'}]"
    )
    cards = pikprint.load_deck(write(text)).cards
    assert [(card.image.read(), card.face.read()) for card in cards] == [
        (b"1-red.png", b"{number}.png"),
        (b"1-blue.png", b"{number}.png"),
    ]


def test_a_spreadsheets_own_columns_are_fields(write):
    write("Beast,Power\nWolf,3\n", "w.csv")
    deck = write('game: custom\ncards: w.csv\ntemplate: {front: [{text: "{Beast}: {power}"}]}')
    made = pikprint.build(deck, pikprint.Options(layout="shop", parts="cards"))
    assert printed(deck, layout="shop", only="Wolf").text(0) == "Wolf: 3" and made.warnings == ()


@pytest.mark.parametrize("name", ready_templates())
@pytest.mark.parametrize("size", ["poker", "index", "class"])
def test_a_ready_template_prints_all_that_a_card_has(write, name, size):
    Image.new("RGB", (1600, 1600), "red").save("a.png")
    deck = write(
        custom_deck(
            "title: A, text: B, number: 3, image: a.png, back: {title: C, text: D, image: a.png}",
            "title: E",
        )
    )
    made = pikprint.build(
        deck, pikprint.Options(template=name, size=size, layout="shop", parts="cards")
    )
    paper = Paper(made.files[0].data)
    assert (sorted(paper.text(0).split()), paper.text(1)[-3:], made.warnings) == (
        ["3", "A", "B"],
        "C D",
        (),
    )
    assert all(RED in {rgb for _, rgb in paper.picture(page).getcolors(10**6)} for page in (0, 1))


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_words_turn_the_same_way_as_a_picture(write, turn):
    art = Image.new("RGB", (600, 600), "white")
    art.paste(RED, (400, 0, 600, 600))
    art.save("art.png")
    where = f"at: [11.5, 24, 40, 40], turn: {turn}"
    layers = f"picture: art.png, {where}", f"text: ab, align: centre, valign: middle, {where}"
    paper = printed(write(laid_out(*layers)), layout="shop", bleed="0")
    first, last = paper.letters(0)
    # The line runs towards what was the picture's right edge.
    way = complex(last.x - first.x, last.y - first.y)
    end = complex(31.5, 44) + 17 * way / abs(way)
    assert way / abs(way) == pytest.approx(1j ** (turn // 90), abs=0.05)
    assert pixel(paper.picture(0), end.real, end.imag) == RED


def test_layers_that_cannot_be_meant_so_are_named(write):
    def deck(layer):
        extra = f"template:\n  front:\n  - {{{layer}}}"
        return write(custom_deck("title: Cat, fields: {rare: FALSE}", extra=extra))

    def warned(layer):
        return "\n".join(map(str, pikprint.verify(deck(layer)).problems))

    assert "deck.yaml:5: this layer lies outside" in warned("shape: box, at: [70, 5, 9, 9]")
    assert "runs off the card" in refusal(printed, deck("text: Caterpillar, at: [50, 5, 30, 9]"))
    assert warned("shape: line, at: [-5, 100%, 200%, 0]") == ""
    assert "no width" in refusal(pikprint.load_deck, deck("picture: a.png, at: [5, 5, 0, 9]"))
    assert "did you mean `picture`" in refusal(pikprint.load_deck, deck("image: a.png"))
    write("", "9.png")
    assert "9.png" not in refusal(pikprint.load_deck, deck("picture: '{title}.png'"))
    assert "did you mean `9.png`" in refusal(pikprint.load_deck, deck("picture: 9.jpg"))


def test_a_path_that_every_card_shares_is_sought_as_typed_only_once(write, here, monkeypatch):
    for number in range(1, 6):
        Image.new("RGB", (63, 88), RED).save(f"{number}.png")
    sought, find = [], DiskFolder.find
    monkeypatch.setattr(
        DiskFolder, "find", lambda folder, name: sought.append(name) or find(folder, name)
    )
    cards = (f'number: {number}, image: "{{number}}.png"' for number in range(1, 6))
    deck = pikprint.load_deck(write(custom_deck(*cards)))
    assert [card.image.name for card in deck.cards] == [f"{n}.png" for n in range(1, 6)]
    assert sought.count("{number}.png") == 1


@pytest.mark.parametrize("keys", [("fit: fill", "radius: 2"), ("radius: 2", "fit: fill")])
def test_of_several_keys_with_no_effect_the_first_is_named(write, keys):
    with pytest.raises(pikprint.PikprintError) as refused:
        pikprint.load_deck(write(laid_out(", ".join(["text: a", *keys]))))
    assert f"`{keys[0].partition(':')[0]}` has no effect" in str(refused.value)


@pytest.mark.parametrize(("valign", "y"), [("top", 13), ("middle", 44), ("bottom", 75)])
def test_text_stands_at_the_height_that_valign_names(write, valign, y):
    layer = f"{{text: x, at: [10, 10, 43, 68], valign: {valign}}}"
    deck = write(custom_deck("title: a", extra=f"template: {{front: [{layer}]}}"))
    (letter,) = printed(deck, layout="shop", bleed="0").letters(0)
    assert letter.y == pytest.approx(y, abs=1.5)


def test_an_outline_whose_field_is_empty_stays_an_outline(write):
    layer = '{shape: circle, at: [10, 10, 40, 40], outline: "{edge}", line: 2}'
    cards = "title: a", "title: b, fields: {edge: red}"
    deck = write(custom_deck(*cards, extra=f"template: {{front: [{layer}]}}"))
    picture = printed(deck, layout="shop", bleed="0").picture(0)
    assert min(pixel(picture, 30, 30)) > 250 and max(pixel(picture, 10, 30)) < 80


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        ("TRUE FALSE", "a"),
        ("WAHR FALSCH", "a"),
        ("ЛОЖЬ ИСТИНА", "b"),
        ("صواب خطأ", "a"),
        ("false x", "b"),
        ("nem igen", "b"),
        ("FAUX rare", "b"),
        ("faux vrai", "b"),
        ("faux chat", "ab"),
        ("no gato", "ab"),
        ("0 1", "ab"),
    ],
)
def test_an_unticked_box_is_false_in_any_language_and_a_word_stays_a_word(write, values, shown):
    write("title,rare\na,{}\nb,{}\n".format(*values.split()), "cards.csv")
    layers = '[{text: "{title}", if: rare}, {text: "-", unless: rare}]'
    deck = write(f"game: custom\ncards: cards.csv\ntemplate: {{front: {layers}}}\n")
    paper = printed(deck, layout="shop")
    assert [paper.text(0), paper.text(2)] == [one if one in shown else "-" for one in "ab"]


def test_false_as_a_cards_own_answer_is_printed(write):
    deck = write(custom_deck("title: Pigs fly, text: FALSE", extra="template: plain"))
    assert printed(deck, layout="shop").text(0) == "Pigs fly FALSE"


@pytest.mark.parametrize("size", ["1pt", "9999pt", "1", "0.2mm"])
def test_a_type_size_is_refused_in_points(write, size):
    deck = write(laid_out(f"text: a, size: {size}"))
    assert f"`{size}` cannot be used here\n  give a size from 3 to 850 pt" in refusal(printed, deck)
