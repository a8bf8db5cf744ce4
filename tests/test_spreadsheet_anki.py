"""An Anki export prints as Anki shows it."""

import base64
import io

import pytest
from paper import custom_deck, printed, refusal
from PIL import Image, ImageChops
from workbooks import read, refused

import pikprint

HEAD = "#separator:tab\n#html:true\n"


def export(*notes, head=HEAD):
    rows = ("\t".join('"{}"'.format(one.replace('"', '""')) for one in note) for note in notes)
    return head + "\n".join(rows)


def test_settings_and_comments():
    text = (
        "# mine\n#separator:tab\n#html:true\n# a, comment\n#guid column:1\n#tags column:4\n# more\n"
        'x9\t"<b>x</b><sup>2</sup>&nbsp;&lt; ""y"""\t<div>one</div><div>two<br>three</div>\tmaths\n'
        "# and here\n#y7\tnumber\tZahl[sound:zahl.mp3]\t\n"
    )
    result = read(text, "notes.txt")
    assert result.sides == [('x² < "y"', "one\ntwo\nthree"), ("number", "Zahl")]
    assert result.fields[0]["tags"] == "maths" and "sounds are left out: C10" in result.warnings
    named = read("#separator:Semicolon\n#html:false\n#columns:English;French\na<b;c\n", "n.txt")
    assert named.sides == [("a<b", "c")] and named.quiet
    assert read("#separator:tab,\n#html:true,\na,b\n").sides == [("a", "b")]
    assert read("#separator:tab\ntitle\ttext\na\tb\n").cards == [{"title": "a", "text": "b"}]


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("<ol><li>a</li>\n<li><div>b</div></li></ol>c", "1.~a\n2.~b\nc"),
        ("Which?<ol type=a><li>leek<li>plum</ol>", "Which?\na.~leek\nb.~plum"),
        ('<ol start=4 style="list-style-type: upper-roman"><li>a<li value=9>b', "IV.~a\nIX.~b"),
        ("<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>", "1.~a\n~~~•~b\n2.~c"),
        ('Q <a class=hint href="#">Hint</a><div style="display: none"><div>P</div>s</div>', "Q"),
        ("Q<details><summary>Hint</summary>P</details><style>p {}</style>[[type:Back]]", "Q"),
        ("Hund [anki:tts lang=de_DE]Hund[/anki:tts]", "Hund"),
        ("[anki:tts lang=de_DE]Hund[/anki:tts]", "Hund"),
        (
            "<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp>字<rt>じ</rt></ruby>",
            "⟦ruby 漢|かん⟧⟦ruby 字|じ⟧",
        ),
        ("私[わたし]は 猫[ねこ] a[1]", "⟦ruby 私|わたし⟧は⟦ruby 猫|ねこ⟧ a[1]"),
        ("v<sub>MAX?</sub> <s>no</s> <u>so</u>", "v⟦sub MAX?⟧ n̶o̶ s̲o̲"),
        (r"If \(a &lt;<br>b\) then \[x^2\]", "If ⟦tex a < b⟧ then\n⟦tex \\displaystyle x^2⟧"),
        (r"[$]\pi[/$] [latex]Half is $\frac12$[/latex]", "⟦tex \\pi⟧ Half is ⟦tex \\frac12⟧"),
        ("<anki-mathjax>x</anki-mathjax>", "⟦tex x⟧"),
        ("<pre>\\(a\nb\\)</pre>", "\\\u2060(a\nb\\)"),
    ],
    ids=range(15),
)
def test_a_field_as_it_is_shown(html, shown):
    result = read(export([html, "x"]), "notes.txt")
    assert result.titles == [shown.replace("~", "\N{EN SPACE}")] and result.quiet


@pytest.mark.parametrize("head", [HEAD + "#tags column:3\n", ""])
def test_a_card_for_each_gap(head):
    notes = [
        ["The {{c1::otter::animal}} sleeps.", "It floats.", ""],
        ["{{c2::Oslo}} is in {{c1::<b>Norway</b>}}, as is {{c2::Bergen}}.", "", ""],
        ["{{c1::a {{c2::b}}}}", "", ""],
        [r"\(x = {{c1::y^2}}\)", "", ""],
        ["plain", "back", ""],
    ]
    assert [tuple(card.values()) for card in read(export(*notes, head=head), "n.txt").cards] == [
        ("The [animal] sleeps.", "otter", "It floats."),
        ("Oslo is in [...], as is Bergen.", "Norway"),
        ("[...] is in Norway, as is [...].", "Oslo, Bergen"),
        ("[...]", "a b"),
        ("a [...]", "b"),
        ("⟦tex x = [...]⟧", "⟦tex y^2⟧"),
        ("plain", "back"),
    ]


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        (r"\(\ce{H2O}\)", "cannot be set"),
        (r"\(\frac{1}{2\)", "cannot be set"),
        (r"\(\text{猫}\)", "cannot be set"),
        (r"[latex]\begin{tikzpicture}x\end{tikzpicture}[/latex]", "cannot be set"),
        ("[sound:a.mp3]", "only a sound"),
        ("{{c1::open", "gaps"),
        ("{{c1::image-occlusion:rect:left=.1}}", "shape"),
        ('<img src="gone.png">', "not beside the list"),
    ],
)
def test_every_row_that_cannot_print_is_named(field, cause):
    told = refused(export([field, "x"], ["fine", "x"], [field, "x"]), "n.txt")
    assert cause in told and "A3" in told and "(also A5)" in told


def test_pictures_are_found_beside_it_or_in_ankis_folder(write, here):
    (here / "in/collection.media").mkdir(parents=True)
    Image.new("RGB", (40, 30), "red").save("in/a leaf.png")
    Image.new("RGB", (50, 30), "blue").save("in/collection.media/b.jpg")
    Image.new("RGB", (60, 30), "lime").save(inline := io.BytesIO(), "PNG")
    address = f"data:image/png;base64,{base64.b64encode(inline.getvalue()).decode()}"
    notes = [
        ['<img src="a%20leaf.png">', 'Beech<img src="b.jpg">'],
        [f'<img src="{address}">', "c"],
    ]
    write(export(*notes), "in/n.txt")
    for deck in ("in/n.txt", write("game: custom\ncards: in/n.txt")):
        first, second = pikprint.load_deck(deck).cards
        assert (first.image.name, first.back.image.name) == ("a leaf.png", "b.jpg")
        assert (first.back.title, second.image.read()) == ("Beech", inline.getvalue())
    write(export(['<img src="b.jpg"><img src="a leaf.png">', "x"]), "in/n.txt")
    assert "A3 gives one side of a card a second picture" in refusal(printed, "in/n.txt")


def front(write, html):
    return printed(write(export([html, "x"]), "n.txt"), layout="shop", ink="mono")


def test_a_lists_items_start_under_one_another(write):
    letters = front(write, "<ol><li>a</li><li>word word word word word</li></ol>").letters(0)
    starts = {}
    for letter in letters:
        starts.setdefault(round(letter.y), letter)
    first, second, *further = starts.values()
    word = next(one for one in letters if one.text == "w")
    assert (first.text, second.text) == ("1", "2") and first.box[0] == pytest.approx(second.box[0])
    assert further and all(one.box[0] == pytest.approx(word.box[0], abs=0.1) for one in further)


def test_readings_and_indexes_stand_over_and_under(write):
    letters = front(write, "<ruby>M<rt>r</rt></ruby><sub>b</sub><sup>q</sup>").letters(0)
    at = {one.text: one for one in letters}
    assert at["r"].x == pytest.approx(at["M"].x, abs=0.1) and at["r"].y < at["M"].y - 5
    assert at["q"].y < at["M"].y < at["b"].y and at["b"].points < 0.7 * at["M"].points


def test_struck_letters_have_a_line_through_them_and_no_others(write):
    struck, whole = (front(write, html) for html in ("<s>ii</s>ii", "iiii"))
    changed = ImageChops.difference(struck.picture(0), whole.picture(0))
    left, top, right, bottom = changed.point(lambda value: 255 * (value > 150)).getbbox()
    letters = struck.letters(0)
    assert "".join(one.text for one in letters) == "iiii" and bottom - top < 8
    assert (left / 4, right / 4) == pytest.approx((letters[0].box[0], letters[1].box[2]), abs=0.6)


@pytest.mark.parametrize("tex", [r"\frac{1}{1}", r"\color{red}{\frac{1}{1}}"])
def test_a_formula_is_set(write, tex):
    paper = front(write, rf"\[{tex}\]")
    middle = paper.picture(0).convert("L").crop((60, 60, 216, 316)).point(lambda v: 255 * (v < 99))
    inked = "".join("#" if one else " " for one in middle.getprojection()[1]).split()
    over, bar, under = map(len, inked)
    assert paper.text(0) == "" and over == pytest.approx(under, abs=2) and bar < over / 4


def test_a_formula_in_a_deck_file_is_checked_too(write):
    deck = write(custom_deck(r"title: '⟦tex \nope⟧'"))
    assert refusal(printed, deck).startswith("deck.yaml:5: the formula in `\\nope` cannot be set")
