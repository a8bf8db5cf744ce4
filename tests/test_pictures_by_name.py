"""Emoji, the vocabulary, maths pictures and topics, as they come out on cards."""

import json
import math
from pathlib import Path

import cv2
import numpy as np
import pytest
import uharfbuzz as hb
from paper import Paper, custom_deck, printed, refusal
from PIL import Image

import pikprint
from pikprint import vocabulary
from pikprint.art.inks import INKS
from pikprint.art.inlines import inline
from pikprint.drawing.fonts.emoji import emoji, has_emoji
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.pdf import Pdf
from pikprint.layout.geometry import Size
from pikprint.text.markup import Figure
from pikprint.vocabulary.topics import topics

ROOT = Path(__file__).parents[1]
RED, BLUE, GREEN = (229, 72, 77), (62, 139, 240), (129, 207, 163)


def face(write, card, per_mm=10, **options):
    deck = write(custom_deck(card, extra="markup: text\ntemplate: plain"))
    return np.array(printed(deck, layout="shop", bleed="0", **options).picture(0, per_mm))


def blots(picture, colour, least=30):
    mask = (abs(picture.astype(int) - colour).max(2) < 25).astype(np.uint8)
    _, _, boxes, _ = cv2.connectedComponentsWithStats(mask)
    return [box for box in boxes[1:] if box[4] >= least]


def by_harfbuzz(font, cluster, side):
    buffer = hb.Buffer()
    buffer.add_str(cluster.replace("\ufe0f", ""))
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    paint, scale = hb.RasterPaint(), side / 1.4 / font.face.upem
    paint.transform = (scale, 0, 0, scale, side * 0.05 / 1.4, side * 0.35 / 1.4)
    paint.extents = hb.RasterExtents(0, 0, side, side, 0)
    paint.paint_glyph(font, buffer.glyph_infos[0].codepoint)
    blue, green, red, alpha = np.frombuffer(paint.render().buffer, np.uint8).reshape(-1, 4).T
    return (np.stack([red, green, blue], 1) + (255 - alpha)[:, None]).reshape(side, side, 3)[::-1]


def test_every_picture_is_as_harfbuzz_paints_it():
    font = hb.Font(hb.Face((ROOT / "fonts/Noto-COLRv1-noflags.ttf").read_bytes()))
    clusters = [one.picture for one in vocabulary.entries("en")] + ["👩🏽‍🚀", "👍🏿", "#️⃣"]
    side, across = 64, 40
    pdf = Pdf(Size(side * across, side * across), Typeface([], "en", False), "", colour=True)
    pen = pdf.page()
    for place, cluster in enumerate(clusters):
        row, column = divmod(place, across)
        x, y = side * (column + 0.05 / 1.4), side * (across - 1 - row + 0.35 / 1.4)
        with pen.at(x, y, scale=side / 1400):
            pen.artwork(emoji(cluster, True).drawing)
    sheet = Paper(pdf.finish()).picture(0, 2).resize((side * across,) * 2, Image.Resampling.BOX)
    ours = np.array(sheet).reshape(across, side, across, side, 3).swapaxes(1, 2)
    apart = {
        cluster: abs(mine.astype(int) - by_harfbuzz(font, cluster, side)).mean()
        for cluster, mine in zip(clusters, ours.reshape(-1, side, side, 3), strict=False)
    }
    print(len(apart), np.median(list(apart.values())), max(apart.values()))
    assert {cluster: gap for cluster, gap in apart.items() if gap > 6} == {}


def test_every_word_has_line_art():
    for picture in vocabulary.first_words("en").keys() - {"-"}:
        drawn = inline(None, INKS["mono"], {}, Figure("emoji", "", (picture,)), False)
        assert has_emoji(picture)
        assert drawn.width > 0.2, picture


@pytest.mark.parametrize("typed", ["🐈", "👩🏽‍🚀", "3️⃣", ":cat:"])
def test_an_emoji_is_a_drawing_in_colour_and_line_art_in_black(write, typed):
    deck = write(custom_deck(f'image: "{typed}"', extra="template: plain"))
    assert printed(deck).images() == []
    colour, black = (face(write, f'image: "{typed}"', 3, ink=ink) for ink in ("colour", "mono"))
    assert (np.ptp(colour, axis=2) > 40).mean() > 0.03
    assert np.ptp(black, axis=2).max() < 5 < (black < 60).mean() * 1000


@pytest.mark.parametrize("card", ['title: "Paris 🇫🇷"', "title: Paris, image: 🇫🇷"])
def test_a_missing_emoji_names_its_card(write, card):
    assert "Paris" in refusal(pikprint.build, write(custom_deck(card)))


@pytest.mark.parametrize("code", vocabulary.LANGUAGES)
def test_unseen_words_get_their_picture_and_none_a_wrong_one(code):
    text = (ROOT / f"tests/data/unseen-words/{code}.txt").read_text("utf-8").replace("\ufe0f", "")
    right = pictured = 0
    wrong = {}
    for word, _, fitting in (line.partition("\t") for line in text.splitlines()):
        pictures, sure = vocabulary.meanings(word, code)
        fits = sure and pictures[0].replace("\ufe0f", "") in fitting.split()
        pictured, right = pictured + bool(fitting.strip()), right + fits
        wrong |= {word: pictures[0]} if sure and not fits else {}
    print(code, right, pictured)
    assert wrong == {}
    assert right >= 0.9 * pictured


@pytest.mark.parametrize(
    ("word", "code", "picture"),
    [("der Hund", "de", "🐕"), ("l'école", "fr", "🏫"), ("APPLES", "en", "🍎"), ("еж", "ru", "🦔")],
)
def test_words_as_lists_have_them(word, code, picture):
    assert vocabulary.meanings(word, code) == ((picture,), True)


def test_a_word_with_no_sure_picture_stays_bare_and_is_named(write, run):
    write("cat\ntable\nbat\n", "words.txt")
    told = run("build words.txt --illustrate --parts cards").stderr
    assert ("for: table\n" in told, "🦇 or 🏏" in told) == (True, True)
    deck = write(
        custom_deck(
            "title: bat, back: Fledermaus", "title: dog, back: Hund", extra="illustrate: true"
        )
    )
    assert [card.image.name for card in pikprint.load_deck(deck).cards] == ["🦇", "🐕"]


def test_the_candidates_are_listed(run):
    found = json.loads(run("pictures Hund --lang de --json").stdout)["pictures"]
    assert (found[0]["picture"], found[0]["sure"]) == ("🐕", True)
    assert "🐶" in run("pictures dog").stdout


@pytest.mark.parametrize(
    ("mark", "counts"),
    [
        ("tenframe 7", {RED: 7}),
        ("tenframe 17", {RED: 10, BLUE: 7}),
        ("array 3x4", {BLUE: 12}),
        ("dice 5", {(27, 34, 56): 5 + 1}),
        ("blocks 30", {GREEN: 30}),
    ],
)
def test_maths_pictures_have_so_many_dots(write, mark, counts):
    picture = face(write, f'image: ":{mark}:"')
    assert {colour: len(blots(picture, colour)) for colour in counts} == counts


@pytest.mark.parametrize("count", [1, 7, 12, 20])
def test_things_to_count_lie_apart(write, count):
    picture = face(write, f'image: ":🔵 x{count}:"')
    assert cv2.connectedComponents((picture.min(2) < 200).astype(np.uint8))[0] == count + 1


@pytest.mark.parametrize(("time", "angle"), [("3:30", 105), ("12:00", 0), ("20:45", 262.5)])
def test_the_hour_hand_moves_with_the_minutes(write, time, angle):
    picture = face(write, f'image: ":clock {time}:"')
    left, top, width, height, _ = max(blots(picture, BLUE), key=lambda box: box[4])
    y, x = np.nonzero(abs(picture.astype(int) - RED).max(2) < 25)
    x, y = x - left - width / 2 + 0.5, top + height / 2 - 0.5 - y
    far = np.hypot(x, y) > 0.6 * np.hypot(x, y).max()
    assert (
        abs((math.degrees(math.atan2(x[far].mean(), y[far].mean())) - angle + 180) % 360 - 180)
        < 1.5
    )


def test_markup_for_words_leaves_numbers_alone(write):
    deck = write(custom_deck("text: '*so* 9/11, 3*4*5, a:b:c and 10:30:00'", extra="markup: text"))
    paper = printed(deck, extras=False)
    assert "so 9/11, 3*4*5, a:b:c and 10:30:00" in paper.text(0)
    assert any("Italic" in name for name in paper.fonts())
    assert "`cat`" in refusal(
        pikprint.build, write(custom_deck("text: 'a :catt: b'", extra="markup: text"))
    )


def test_the_topics_are_whole_in_every_language():
    assert len(topics()) >= 24
    for name, topic in topics().items():
        rows = topic.table()
        assert 12 <= len(rows) <= 60
        for code in vocabulary.LANGUAGES:
            assert len({row[code] for row in rows}) == len(rows), (name, code)
        assert pikprint.load_deck(f"topic:{name}").warnings == ()


@pytest.mark.parametrize("code", vocabulary.LANGUAGES)
def test_every_topic_fits_its_cards(code):
    options = pikprint.Options(lang=code, parts="cards", ink="mono", size="class")
    made = pikprint.build([f"topic:{name}" for name in topics()], options)
    assert (len(made.files), made.warnings) == (len(topics()), ())


def test_two_languages_make_two_sides_and_a_topic_is_written_out(run):
    run('build topic:animals --columns "title: de, back: fr" --parts cards')
    paper = Paper(Path("output/animals-cards-en.pdf").read_bytes())
    assert ("der Hund" in paper.text(0), "le chien" in paper.text(1)) == (True, True)
    run("new tiere.csv --from topic:animals --lang de")
    assert run("build tiere.csv --parts cards").stderr == ""
    first = pikprint.load_deck("tiere.csv").cards[0]
    assert (first.title, first.image.name) == ("der Hund", "🐕")
    assert "animals" in run("build topic:aminals", 2).stderr
