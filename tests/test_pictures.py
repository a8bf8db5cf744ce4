"""Users' own pictures."""

import io
import struct
import sys
import zlib
from pathlib import Path

import pillow_heif
import pytest
from paper import Paper, custom_deck, near, pik_deck, pixel, printed, refusal
from PIL import Image, ImageChops

import pikprint
from pikprint.art.themes import THEMES
from pikprint.drawing import bitmaps

RED, BLUE = (255, 0, 0), (0, 0, 255)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 63 88">{}</svg>'
)


def halves(size=(630, 880)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


@pytest.fixture
def face(write):
    def face(name, **options):
        deck = write(custom_deck(f"face: {name}"))
        made = pikprint.build(
            deck, pikprint.Options(**{"parts": "cards", "layout": "shop", "bleed": "0"} | options)
        )
        return Paper(made.files[0].data), "\n".join(map(str, made.warnings))

    return face


def top_and_bottom(paper):
    picture = paper.picture(0)
    return pixel(picture, 30, 10), pixel(picture, 30, 78)


@pytest.mark.parametrize("kind", ["png", "jpg", "webp", "tiff", "heic"])
@pytest.mark.parametrize("turned", [False, True])
def test_formats_and_phone_rotation(face, kind, turned):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6 if turned else 1
    (halves().rotate(90, expand=True) if turned else halves()).save(
        f"a.{kind}", exif=exif.tobytes()
    )
    paper, warnings = face(f"a.{kind}")
    assert all(map(near, top_and_bottom(paper), (RED, BLUE)))
    assert (paper.images(), warnings) == ([(630, 880)], "")


@pytest.mark.parametrize(
    ("mode", "value", "name", "seen"),
    [
        ("CMYK", (255, 0, 0, 0), "a.jpg", (0, 255, 255)),
        ("I;16", 0x4000, "a.png", (64, 64, 64)),
        ("I;16B", 0x4040, "a.tiff", (64, 64, 64)),
        ("RGBA", (0, 0, 0, 0), "a.png", (255, 255, 255)),
        ("RGBA", (255, 0, 0, 128), "a.webp", (255, 127, 127)),
        ("LA", (0, 128), "a.png", (127, 127, 127)),
    ],
)
def test_colour_modes(face, mode, value, name, seen):
    Image.new(mode, (630, 880), value).save(name)
    assert near(top_and_bottom(face(name)[0])[0], seen)


def test_a_large_photo_on_every_card_is_embedded_once_at_300_dpi(write):
    Image.radial_gradient("L").resize((4000, 6000)).convert("RGB").save("photo.jpg")
    paper = printed(write(pik_deck("1-10").replace("blue]", "blue], face: photo.jpg")), sets=3)
    assert paper.images() == [(744, 1116)]
    assert len(paper.data) < 500_000


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", [(900, 300), (300, 900)])
def test_an_image_is_whole_and_never_distorted(write, theme, size):
    Image.new("RGB", size, (255, 0, 255)).save("a.png")
    deck = write(pik_deck("1-10").replace("blue]", "blue], image: a.png"))
    paper = printed(deck, only="7", theme=theme, layout="shop")
    apart = ImageChops.difference(
        picture := paper.picture(0, 10), Image.new("RGB", picture.size, (255, 0, 255))
    )
    left, top, right, bottom = apart.convert("L").point(lambda v: 255 * (v < 3)).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.03)
    assert "7" in paper.text(0)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("shape", [(900, 900), (400, 1200)])
@pytest.mark.parametrize("size", ["poker", "88x63"])
def test_the_or_11_ribbon_covers_none_of_an_image(write, theme, shape, size):
    Image.new("RGB", shape, (255, 0, 255)).save("plain.png")
    deck = write(pik_deck("1-10").replace("blue]}", "blue], image: plain.png}"))
    card = printed(deck, only="1", theme=theme, size=size, layout="shop").picture(0, 6)
    off = ImageChops.difference(card, Image.new("RGB", card.size, (255, 0, 255))).convert("L")
    left, top, right, bottom = off.point(lambda v: 255 * (v < 4)).getbbox()
    # Its corners are round.
    assert off.crop((left + 9, top + 1, right - 9, bottom - 1)).getextrema()[1] < 4


def test_a_face_is_extended_into_the_bleed_and_not_enlarged(face):
    image = halves()
    image.paste((0, 255, 0), (0, 0, 630, 50))
    image.save("a.png")
    picture = face("a.png", bleed="3")[0].picture(0)
    assert [pixel(picture, 0.5, y) for y in (0.5, 7.5, 8.5, 93)] == [
        (0, 255, 0),
        (0, 255, 0),
        RED,
        BLUE,
    ]


def test_warnings_of_blur_and_cropping(face):
    halves((300, 300)).save("a.png")
    _, warnings = face("a.png")
    assert "deck.yaml:5: `a.png` prints at 87 dpi" in warnings
    assert "28% of `a.png` is cropped" in warnings


def test_a_picture_as_back_and_as_motif(write):
    halves().save("a.png")
    deck = write(
        pik_deck("1-10", extra="back: {image: a.png}").replace(
            "format: 1",
            "format: 1\ncolours: {red: {motif: a.png}, yellow: gold, green: lime, blue: cyan}",
        )
    )
    paper = printed(deck, only="1:red", layout="shop", bleed="0")
    assert (pixel(paper.picture(0), 31.5, 48), pixel(paper.picture(0), 31.5, 56)) == (RED, BLUE)
    assert (pixel(paper.picture(1), 30, 10), len(paper.images())) == (RED, 1)


def test_svg_keeps_its_gradients_transparency_and_text(face, write):
    drawing = (
        '<linearGradient id="g"><stop offset="0" stop-color="red"/>'
        '<stop offset="1" stop-color="blue"/></linearGradient>'
        '<rect width="63" height="40" fill="url(#g)"/>'
        '<rect y="60" width="63" height="28" fill-opacity="0.5"/>'
        '<text x="5" y="52" font-family="Arial" font-size="8">kő</text>'
    )
    paper, warnings = face(write(SVG.format(drawing), "a.svg"))
    picture = paper.picture(0)
    assert near(pixel(picture, 1, 10), RED) and near(pixel(picture, 62, 10), BLUE)
    assert near(pixel(picture, 30, 78), (127, 127, 127))
    assert (paper.images(), warnings, "kő" in paper.text(0), all(paper.fonts().values())) == (
        [],
        "",
        True,
        True,
    )


def test_svg_reads_no_other_file_and_warns_of_what_it_drops(face, write, here):
    halves().save("secret.png")
    drawing = (
        '<filter id="f"/><rect width="1" height="1"/>'
        f'<image width="63" height="88" xlink:href="{here.as_posix()}/secret.png"/>'
    )
    paper, warnings = face(write(SVG.format(drawing), "a.svg"))
    assert paper.images() == []
    assert "filters and linked pictures" in warnings


def test_mono_turns_pictures_grey(face, write):
    halves().save("a.png")
    for name in ("a.png", write(SVG.format('<rect width="63" height="88" fill="red"/>'), "a.svg")):
        assert near(top_and_bottom(face(name, ink="mono")[0])[0], (76, 76, 76))


def huge_png():
    file = io.BytesIO()
    Image.new("1", (1, 1)).save(file, "PNG")
    data = file.getvalue()
    header = data[12:16] + struct.pack(">II", 11_000, 11_000) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"words", "not a picture"),
        ("a.svg", b"<svg", "SVG"),
        ("a.png", huge_png(), "120 megapixels"),
    ],
    ids=range(3),
)
def test_a_bad_picture_is_named_with_its_line(face, write, name, data, cause):
    told = refusal(face, write(data, name))
    assert told.startswith("deck.yaml:5: ") and cause in told


def test_a_picture_cut_short(face, write):
    halves().save("a.jpg")
    assert "deck.yaml:5: `a.jpg` is damaged" in refusal(
        face, write(Path("a.jpg").read_bytes()[:2000], "a.jpg")
    )


def test_heic_without_its_extra_says_how_to_get_it(face, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr(bitmaps, "_formats", bitmaps._formats.__wrapped__)
    assert "pillow-heif" in refusal(face, write(b"\0\0\0\x18ftypheic", "a.heic"))
