"""Users' own pictures."""

import io
import struct
import sys
import tracemalloc
import zlib
from pathlib import Path

import pillow_heif
import pytest
from fontTools.ttLib import TTFont
from paper import Paper, custom_deck, near, pik_deck, pixel, printed, refusal
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageStat

import pikprint
from pikprint.art.themes import THEMES
from pikprint.cards import Asset
from pikprint.drawing.fonts.families import SHIPPED
from pikprint.drawing.pictures.photo_pages import photo_pages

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


@pytest.mark.parametrize("kind", ["png", "jpg", "webp", "tiff", "heic", "avif"])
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
    assert paper.images() == [(744, 1039)]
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


def test_a_warning_of_blur(face):
    halves((252, 352)).save("a.png")
    assert "deck.yaml:5: `a.png` prints at 102 dpi" in face("a.png")[1]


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
    assert pixel(paper.picture(1), 30, 10) == RED
    assert sum(min(size) > 1 for size in paper.images()) == 1  # The others are lines of bleed.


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


@pytest.mark.parametrize("coding", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
@pytest.mark.parametrize("patch", [b"", bytes(2000), b"\x5a\xff\x8c" * 9], ids=range(3))
def test_a_jpeg_damaged_in_the_middle(write, coding, patch):
    data = Path(photo("a.jpg", (378, 528), **coding)).read_bytes()
    write(data[: len(data) // 2] + patch + data[len(data) // 2 + 2000 :], "a.jpg")
    deck, asset = write(custom_deck("face: a.jpg")), Asset("a", "a.jpg", Path("a.jpg").read_bytes)
    for attempt in (
        lambda: printed(deck),
        lambda: printed(deck, ink="mono"),
        lambda: pikprint.build(deck, dry_run=True),
        lambda: list(photo_pages(asset)),
    ):
        assert "`a.jpg` is damaged" in refusal(attempt)


@pytest.mark.parametrize("padding", [b"abcdefghijk", bytes(900)], ids=range(2))
def test_a_cameras_padding_is_no_damage(face, write, padding):
    data = Path(photo("a.jpg")).read_bytes()
    write(data[:-2] + padding + data[-2:], "a.jpg")
    assert face("a.jpg")[0].images() == [(744, 1039)]


def profile(name, p3):
    """An sRGB profile under another name, perhaps with Display P3's primaries."""
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    columns = [(0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)]
    for tag, column in zip((b"rXYZ", b"gXYZ", b"bXYZ"), columns if p3 else (), strict=False):
        (start,) = struct.unpack_from(">I", data, data.index(tag) + 4)
        struct.pack_into(">3i", data, start + 8, *(round(part * 65536) for part in column))
    return bytes(data).replace("sRGB".encode("utf-16-be"), name.encode("utf-16-be"))


@pytest.mark.parametrize("name", ["sRGB", "Wide"])
@pytest.mark.parametrize(("p3", "seen"), [(True, (230, 38, 39)), (False, (211, 60, 51))])
def test_a_profile_counts_for_what_it_does_whatever_its_name(face, name, p3, seen):
    Image.new("RGB", (630, 880), (211, 60, 51)).save("a.jpg", icc_profile=profile(name, p3))
    paper, _ = face("a.jpg")
    assert near(top_and_bottom(paper)[0], seen, 2)
    assert Path("a.jpg").read_bytes().endswith(stream(paper)[-900:]) != p3


@pytest.mark.parametrize(
    ("rights", "allowed"),
    [(0, True), (4, True), (8, True), (6, True), *((n, False) for n in (2, 0x102, 0x200, 0x202))],
)
def test_a_fonts_licence_is_a_field_of_bits(write, rights, allowed):
    font = TTFont(io.BytesIO(SHIPPED[-1].file().read_bytes()))
    font["OS/2"].fsType = rights
    font.save("own.ttf")
    deck = write(custom_deck("title: a", extra="font: own.ttf"))
    assert len(printed(deck)) == 2 if allowed else "licence" in refusal(printed, deck)


def test_heic_without_its_extra_says_how_to_get_it(face, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    assert "pillow-heif" in refusal(face, write(b"\0\0\0\x18ftypheic", "a.heic"))


def photo(name, size=(744, 1039), **settings):
    noise = [Image.effect_noise(size, 30 + n).filter(ImageFilter.BoxBlur(1)) for n in range(3)]
    Image.merge("RGB", noise).save(name, **settings)
    return name


def stream(paper):
    (image,) = (one for one in paper.objects() if one.get("/Subtype") == "/Image")
    return image.get_data()


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("size", [(744, 1039), (2000, 2793)])
def test_a_jpeg_loses_its_notes_and_is_compressed_again_only_if_too_large(
    face, write, progressive, size
):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[28] = "SECRET PLACE"
    photo("a.jpg", size, exif=exif, comment="SECRET", xmp=b"SECRET", progressive=progressive)
    write(Path("a.jpg").read_bytes() + b"SECRET film", "a.jpg")
    paper, _ = face("a.jpg")
    assert b"SECRET" not in paper.data
    with Image.open("a.jpg") as before, Image.open(io.BytesIO(stream(paper))) as after:
        assert after.size == (744, 1039)
        assert (before.tobytes() == after.tobytes()) == (size == (744, 1039))


def test_memory_holds_the_files_and_not_their_pixels(write):
    for number in range(40):
        Image.new("RGB", (744, 1039), (6 * number, 0, 0)).save(f"{number}.jpg")
    deck = write(custom_deck(*(f"face: {number}.jpg" for number in range(40))))
    printed(deck, only="0")
    tracemalloc.start()
    paper, (_, peak) = printed(deck), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(paper.images()) > 30 and peak < 8_000_000  # Their pixels are 93 MB.


@pytest.mark.parametrize(("dry_run", "most"), [(False, 1.4), (True, 0.4)])
def test_memory_holds_each_jpeg_once_and_none_in_a_dry_run(write, dry_run, most):
    data = Path(photo("a.jpg", quality=98)).read_bytes()
    for number in range(20):  # Each has another table of quantities.
        write(data[:25] + bytes([number + 1]) + data[26:], f"{number}.jpg")
    deck = write(custom_deck(*(f"face: {number}.jpg" for number in range(20))))
    printed(deck, only="0")
    tracemalloc.start()
    (file,) = pikprint.build(deck, pikprint.Options(parts="cards"), dry_run=dry_run).files
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < most * 20 * len(data) and file.sheets == 3
    assert len(Paper(file.data).images()) == (0 if dry_run else 20)


def test_progress_counts_the_pictures(write):
    cards = [f"face: {photo(f'{number}.jpg', (63, 88))}" for number in range(5)]
    steps = []
    pikprint.build(
        write(custom_deck(*cards)),
        pikprint.Options(parts="cards"),
        lambda *step: steps.append(step),
    )
    assert steps == [(done, 7) for done in range(1, 8)]


def test_cut_marks_can_be_seen_on_black_cards(write):
    Image.new("RGB", (630, 880)).save("a.png")
    picture = printed(write(custom_deck("face: a.png, count: 9"))).picture(0, 20).convert("L")
    beside, on = (pixel(picture, 73.5 + 1, 104.5 + off, 20) for off in (0.2, 0))
    assert beside > 240 > 100 > on


@pytest.mark.parametrize(("colour", "seen"), [("colour: blue,", BLUE), ("", (255, 255, 255))])
def test_a_clear_back_shows_the_backs_colour(write, colour, seen):
    Image.new("RGBA", (630, 880)).save("a.png")
    deck = write(custom_deck("title: a", extra=f"back: {{{colour} image: a.png}}"))
    assert pixel(printed(deck, layout="shop").picture(1), 1, 40) == seen


def test_a_display_p3_photo_is_converted(face):
    pillow_heif.register_heif_opener()
    Image.new("RGB", (630, 880), (200, 80, 80)).save(
        "a.heic", color_primaries=12, transfer_characteristics=13, quality=-1
    )
    assert near(top_and_bottom(face("a.heic")[0])[0], (217, 69, 75), 4)


def test_a_fine_export_has_the_detail_that_it_is_tagged_with(write):
    stripes = Image.frombytes("L", (1488, 2079), bytes([0, 255] * 744) * 2079)
    stripes.save("a.png")
    card = pikprint.export(write(custom_deck("face: a.png")), "png", dpi=600).files[1]
    assert ImageStat.Stat(Image.open(io.BytesIO(card.data)).convert("L")).stddev[0] > 60


@pytest.mark.parametrize("size", ["poker-us", "mini"])
def test_a_face_with_its_own_bleed_is_cut_where_it_says(write, size):
    image = Image.new("RGB", (825, 1125), RED)
    image.paste(BLUE, (38, 38, 787, 1087))
    image.save("a.png")
    deck = write(custom_deck("face: a.png", extra="size: poker-us"))
    assert "face_bleed: 0.125in" in refusal(pikprint.build, deck)
    write(custom_deck("face: a.png", extra="size: poker-us\nface_bleed: 0.125in"))
    picture = printed(deck, layout="shop", bleed="2", size=size).picture(0)
    for x, colour in ((0.5, RED), (1.25, RED), (2.5, BLUE)):
        assert near(pixel(picture, x, 30), colour, 2)


def test_an_image_may_fill_its_place(write):
    Image.new("RGB", (900, 100), RED).save("a.png")
    whole, filled = (
        printed(write(custom_deck(f"image: a.png, fit: {fit}")), layout="shop").picture(0)
        for fit in ("whole", "fill")
    )
    assert pixel(whole, 35, 25) != RED == pixel(filled, 35, 25) == pixel(whole, 35, 46)
