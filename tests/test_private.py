"""What `drawing/private.py` does with ReportLab's insides, seen in the PDF."""

import re
from pathlib import Path

from paper import custom_deck, printed
from PIL import Image
from reportlab.lib.utils import ImageReader

import pikprint


def test_glyphs_past_the_first_subset_keep_their_text(write):
    letters = "".join(
        map(chr, [*range(0x100, 0x149), *range(0x410, 0x450), *range(0x1E00, 0x1E96)])
    )
    words = " ".join(re.findall(".{1,9}", letters))
    paper = printed(write(custom_deck(f"text: {words}")), layout="shop")
    assert len(letters) > 256 and paper.reader.pages[0].extract_text().split() == words.split()


def test_the_same_bytes_whatever_was_shaped_before(write):
    first = printed(write(custom_deck("title: لا")), layout="shop").data
    printed(write(custom_deck("title: بطاقات الله")), layout="shop")
    assert printed(write(custom_deck("title: لا")), layout="shop").data == first


def test_a_jpeg_is_embedded_without_being_decoded(write, monkeypatch):
    monkeypatch.delattr(ImageReader, "getRGBData")
    Image.new("RGB", (744, 1039), "red").save("a.jpg")
    assert printed(write(custom_deck("face: a.jpg"))).images() == [(744, 1039)]


def test_every_object_is_where_the_table_says_and_as_long_as_it_says(write):
    Image.new("RGBA", (630, 880), (255, 0, 0, 128)).save("a.png")
    paper = printed(write(custom_deck("title: ő (1)", "face: a.png")), layout="shop", sets=2)
    table = paper.data[int(paper.data.split()[-2]) :]
    offsets = list(map(int, re.findall(rb"(\d{10}) 00000 n", table)))
    assert len(offsets) + 1 == paper.reader.trailer["/Size"]
    for number, offset in enumerate(offsets, 1):
        assert paper.data.startswith(b"%d 0 obj\n" % number, offset)
        head = re.compile(rb"/Length (\d+)\b[^>]*>>\nstream\n").search(paper.data, offset)
        assert not head or paper.data[head.end() + int(head[1]) :].lstrip().startswith(b"endstream")
    assert paper.text(0).startswith("ő (1)") and paper.reader.pages[0].trimbox[0] > 8


def test_no_other_file_reaches_into_reportlab():
    for file in Path(pikprint.__file__).parent.glob("drawing/*.py"):
        reaches = re.search(
            r"(canvas|truetype|text)\._\w|\.face\.|idToObject|pdfdoc", file.read_text("utf-8")
        )
        assert bool(reaches) == (file.name == "private.py"), file.name
