"""Reads PDFs back, in millimetres from the top left of the page, with none of pikprint's code."""

import io
from collections import Counter
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
import pypdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

import pikprint

MM = 72 / 25.4
PIK_NUMBERS = [*range(1, 11), *range(12, 18)]
PI = "141592653589793238462643383279"


class Letter(NamedTuple):
    text: str
    x: float
    y: float
    points: float
    upright: bool
    colour: tuple
    font: str
    box: tuple


class Paper:
    def __init__(self, data):
        self.data = data
        self.reader = pypdf.PdfReader(io.BytesIO(data), strict=True)
        self.all_letters = cache(self.all_letters)

    def __len__(self):
        return len(self.reader.pages)

    @cached_property
    def plumbed(self):
        return pdfplumber.open(io.BytesIO(self.data))

    def size(self, page=0):
        return tuple(float(side) / MM for side in self.reader.pages[page].mediabox[2:])

    def text(self, page=None):
        with pypdfium2.PdfDocument(self.data) as document:
            pages = range(len(self)) if page is None else [page]
            return " ".join(
                " ".join(document[n].get_textpage().get_text_range().split()) for n in pages
            )

    def all_letters(self, page):
        found = []
        for char in self.plumbed.pages[page].chars:
            box = tuple(char[side] / MM for side in ("x0", "top", "x1", "bottom"))
            x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            a, b = char["matrix"][:2]
            points = char["height"] if abs(a) > abs(b) else char["width"]
            upright, colour = a > 0 and abs(b) < 1e-6, char["non_stroking_color"]
            found.append(Letter(char["text"], x, y, points, upright, colour, char["fontname"], box))
        return found

    def letters(self, page, within=None):
        left, top, right, bottom = within or (0, 0, *self.size(page))
        return [
            one for one in self.all_letters(page) if left < one.x < right and top < one.y < bottom
        ]

    def largest(self, page, within):
        """The largest text in a box, such as a card's numeral."""
        letters = self.letters(page, within)
        most = max((letter.points for letter in letters), default=0)
        return "".join(letter.text for letter in letters if letter.points > most - 0.01)

    def cuts(self, page):
        """Where the crosses of the cut marks are: their x's, and their y's."""
        marks = [m for m in self.plumbed.pages[page].lines if m["linewidth"] < 0.36]
        marks = [
            m for m in marks if m["stroking_color"] in (0, (0,)) and m["width"] + m["height"] < 12
        ]
        xs = {round(m["x0"] / MM, 2) for m in marks if m["width"] < 0.01}
        ys = {round(m["top"] / MM, 2) for m in marks if m["height"] < 0.01}
        return sorted(xs), sorted(ys)

    def cells(self, page, least=20):
        """The cards between the cuts, in reading order."""
        xs, ys = self.cuts(page)
        return [
            (left, top, right, bottom)
            for top, bottom in pairwise(ys)
            for left, right in pairwise(xs)
            if min(right - left, bottom - top) > least
        ]

    def picture(self, page, per_mm=4):
        with pypdfium2.PdfDocument(self.data) as document:
            return document[page].render(scale=per_mm / MM * 0.99999).to_pil().convert("RGB")

    def inked(self, page, per_mm=5):
        """The box round all the ink."""
        found = ImageChops.invert(self.picture(page, per_mm)).point(lambda v: 255 * (v > 24))
        return tuple(side / per_mm for side in found.getbbox())

    def ink(self):
        """The mean cover of cyan, magenta and yellow over all pages, from 0 to 1."""
        means = [ImageStat.Stat(self.picture(page, 3)).mean for page in range(len(self))]
        return 1 - sum(map(sum, means)) / (3 * 255 * len(self))

    def objects(self):
        every = (
            self.reader.get_object(number) for number in range(1, self.reader.trailer["/Size"])
        )
        return [one for one in every if isinstance(one, dict)]

    def images(self):
        pictures = [one for one in self.objects() if one.get("/Subtype") == "/Image"]
        return [(one["/Width"], one["/Height"]) for one in pictures]

    def fonts(self):
        """Whether each is embedded, by its name."""
        return {
            one["/BaseFont"]: "/FontFile2" in one.get("/FontDescriptor", {})
            for one in self.objects()
            if one.get("/Type") == "/Font"
        }

    @property
    def preferences(self):
        return dict(self.reader.root_object["/ViewerPreferences"])


def printed(deck="pik", part="cards", **options):
    if "only" not in options and "have" not in options:
        options["parts"] = part
    (file,) = pikprint.build(deck, pikprint.Options(**options)).files
    return Paper(file.data)


def pixel(picture, x, y, per_mm=4):
    return picture.getpixel((round(x * per_mm), round(y * per_mm)))


def near(colour, other, slack=12):
    return all(abs(a - b) <= slack for a, b in zip(colour, other, strict=True))


def commonest(picture):
    return Counter({colour: n for n, colour in picture.getcolors(10**7)}).most_common(1)[0][0]


def difference(one, other):
    """The mean difference of two pictures, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def problems(action, *arguments, **named):
    with pytest.raises(pikprint.PikprintError) as caught:
        action(*arguments, **named)
    return caught.value.problems


def refusal(action, *arguments, **named):
    return "\n".join(map(str, problems(action, *arguments, **named)))


def pik_deck(numbers, rules="", extra=""):
    return (
        f"format: 1\ngame: pik\nrules: {{numbers: '{numbers}', {rules}}}\n{extra}\ncards:\n"
        f"- {{number: '{numbers}', colours: [red, yellow, green, blue]}}\n"
        "- {dots: 1}\n- {dots: 2}\n"
    )


def pi_deck(number):
    counts = Counter(number.partition(".")[2])
    cards = "".join(f"- {{number: {digit}, count: {count}}}\n" for digit, count in counts.items())
    return f"format: 1\ngame: pi\nrules: {{number: '{number}'}}\ncards:\n{cards}"


def custom_deck(*cards, extra=""):
    return f"format: 1\ngame: custom\n{extra}\ncards:\n" + "".join(f"- {{{c}}}\n" for c in cards)
