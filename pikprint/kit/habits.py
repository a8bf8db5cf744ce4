"""What a front end takes from its user's region, language and printers. A program gets none."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pikprint.layout.layouts import parse_layout
from pikprint.layout.lengths import plain_signs
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.printers import Printers
from pikprint.problems import at, option, refuse

_LETTER_LANDS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"
"""By Unicode's CLDR, whose paper sizes Babel leaves out."""


def paper_of(region: str | None) -> str:
    """`region` is a tag such as `en_US`."""
    return (
        "letter" if set(re.split(r"\W|_", region or "")[1:]) & set(_LETTER_LANDS.split()) else "a4"
    )


def _has_decimal_comma(tag: str) -> bool:
    from babel import UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return get_decimal_symbol(tag.replace("-", "_")) == ","
    except (UnknownLocaleError, ValueError):
        return False


def check_margin(typed: str | None, languages: Iterable[str | None]) -> None:
    """`12,7` is two lengths, but one to someone who writes a decimal comma."""
    found = re.fullmatch(r"(\d+),(\d+)\s*([^\W\d]*)", plain_signs(typed or "").strip())
    if found and any(map(_has_decimal_comma, filter(None, languages))):
        ends, sides, unit = found.groups()
        raise refuse(
            tr("{value} may be one length or two", value=quoted(typed)),
            tr(
                "for one, write `{one}`; for the ends and the sides, `{two}`",
                one=f"{ends}.{sides}{unit}",
                two=f"{ends}{unit or 'mm'},{sides}{unit or 'mm'}",
            ),
            option("margin"),
        )


def with_only_printer(options: Options) -> Options:
    """Whoever has saved just one printer prints on it, unless the file is for a shop."""
    with at(option("layout")):
        for_a_shop = options.layout and not parse_layout(options.layout).on_paper
    if options.printer is not None or for_a_shop or len(printers := Printers().all()) != 1:
        return options
    return replace(options, printer=printers[0])
