"""Lengths and sizes as people type them."""

import re
import unicodedata

from pikprint.layout.geometry import MM_PER_INCH, Size
from pikprint.messages import quoted, template, tr
from pikprint.problems import PikprintError, choose, refuse

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
}
_RARER_PAPERS = {
    "a5": Size(148, 210),
    "a6": Size(105, 148),
    "b4": Size(250, 353),
    "b5": Size(176, 250),
    "tabloid": Size(279.4, 431.8),
    "ledger": Size(279.4, 431.8),
}
CARD_SIZES = {
    "poker": Size(63, 88),
    "poker-us": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "mini": Size(44.5, 63.5),
    "tarot": Size(70, 120),
    "jumbo": Size(88.9, 127),
    "class": Size(39, 53),
    "landscape": Size(88, 63),
    "index": Size(127, 76.2),
    "a7": Size(105, 74),
}
SMALLEST_SIDE, LARGEST_SIDE = 25, 1200

_UNITS: dict[str, float] = {"mm": 1, "мм": 1, "cm": 10, "см": 10, "مم": 1, "سم": 10}
_UNITS |= dict.fromkeys(["in", "inch", "inches", '"'], MM_PER_INCH)
_LENGTH = re.compile(
    r"\s*(?P<sign>[-+]?)(?:"
    r"(?:(?P<whole>\d{1,6})[\s-]+)?(?P<over>\d{1,3})/(?P<under>\d{1,3})"
    r"|(?P<decimal>\d{1,6}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
    rf")\s*(?P<unit>{'|'.join(_UNITS)})?\s*"
)
_SAME_SIGNS = str.maketrans("−–٫،؛⁄″”", '--.,;/""')


def plain_signs(text: str) -> str:
    """Other scripts' and typographers' signs as a keyboard's, and `2¼` as `2 1/4`."""
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", text.translate(_SAME_SIGNS))
    return unicodedata.normalize("NFKC", spaced).translate(_SAME_SIGNS).casefold()


def _measure(text: str) -> tuple[float, str | None]:
    found = _LENGTH.fullmatch(plain_signs(text))
    if not found or not int(found["under"] or 1):
        raise refuse(
            tr("{value} is not a length", value=quoted(text)),
            tr("write it like 3, 3mm, 0.3cm or 0.125in"),
        )
    if found["decimal"]:
        value = float(found["decimal"].replace(",", "."))
    else:
        value = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    return -value if found["sign"] == "-" else value, found["unit"]


def _limited(value: float, text: str, least: float, most: float) -> float:
    if not least <= value <= most:
        raise refuse(
            tr(
                "{value} is {length:g} mm, outside {least:g} to {most:g} mm",
                value=quoted(text),
                length=round(value, 2),
                least=least,
                most=most,
            ),
            tr("bare numbers are millimetres; add cm or in for other units"),
        )
    return value


def length(text: str, least: float, most: float) -> float:
    value, unit = _measure(text)
    return _limited(value * _UNITS[unit or "mm"], text, least, most)


def lengths(text: str, least: float, most: float) -> list[float]:
    """One length or two. A comma divides them, unless a semicolon or a space already does."""
    tidy = re.sub(r"(?<=\d)\s+(?=[^\W\d])", "", plain_signs(text).strip())
    tidy = re.sub(r"\s*,\s+|\s+,\s*", ";", tidy)
    parts = re.split(r"\s*;\s*|\s+", tidy) if re.search(r"[;\s]", tidy) else tidy.split(",")
    if len(parts) > 2:
        raise refuse(
            tr("{value} has more than two numbers", value=quoted(text)),
            tr("use a point for decimals and a comma between the two, as in 12.7,3"),
        )
    shared = _measure(parts[-1])[1] or ""
    return [length(part if _measure(part)[1] else part + shared, least, most) for part in parts]


def is_measured(size: str) -> bool:
    """It is typed as two lengths, and not as a name."""
    return bool(re.match(r"\s*[-\d.,]", plain_signs(size)))


def _size(text: str, named: dict[str, Size], unknown: str) -> Size:
    if not is_measured(text):
        try:
            return named[choose(text, named, unknown)]
        except PikprintError as error:
            (problem,) = error.problems
            raise refuse(
                problem.message,
                tr("{hint} (or give width x height, as in 105x148mm)", hint=problem.hint),
            ) from None
    sides = re.split(r"[x×х*]|by", plain_signs(text))
    if len(sides) != 2 or not all(map(str.strip, sides)):
        raise refuse(
            tr("{value} is not a size", value=quoted(text)),
            tr("write width x height, as in 63x88mm"),
        )
    measures = [_measure(side) for side in sides]
    shared = measures[1][1] or measures[0][1] or "mm"
    return Size(
        *(
            _limited(value * _UNITS[unit or shared], side, SMALLEST_SIDE, LARGEST_SIDE)
            for side, (value, unit) in zip(sides, measures, strict=True)
        )
    )


def card_size(text: str) -> Size:
    return _size(text, CARD_SIZES, template("{word} is not a known card size"))


def paper_size(text: str) -> Size:
    """Always upright: printers feed it so, and "long edge" then means left and right."""
    return Size(
        *sorted(_size(text, PAPERS | _RARER_PAPERS, template("{word} is not a known paper")))
    )


def paper_name(paper: Size) -> str | Size:
    return next(
        (name.title() for name, size in (PAPERS | _RARER_PAPERS).items() if size == paper),
        paper,
    )
