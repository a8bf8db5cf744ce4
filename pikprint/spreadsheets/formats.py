"""A workbook's value as its number format shows it.

xlfmt does the formatting. It knows only English, so the format is rewritten for it first.
"""

import decimal
import locale
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from pikprint.spreadsheets import cell_problems, locales
from pikprint.spreadsheets.cell_problems import CellProblem
from pikprint.spreadsheets.cells import Cell

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|(?<=s)\.0+|m+|d+|.', re.I | re.S
)
_DATE_TOKEN = re.compile(r"[ymdhs]+|\[[hms]+\]", re.I)
_TAG = re.compile(r"\[\$([^-\]]*)(?:-([^\]]*))?\]")
_SYSTEM_DATE = re.compile(r"\[\$-(?:0*F[48]00|x-sys\w+)\]", re.I)
# What Excel makes of a typed 3/4 or 1/50.
_WAS_A_FRACTION = re.compile(r"(?:dd?[-./ ]+mmm|mmm[-./ ]+yy)(?:;@)?", re.I)
_OTHER_DIGITS_OR_CALENDAR = re.compile(r"\[(?:dbnum|natnum|~).*|[beg]", re.I)
_IMPROPER_FRACTION = re.compile(r"[#?0]+/([1-9]\d*)")
_FREE_DENOMINATOR = re.compile(r"[#?0]/([#?]+)")
_CONDITION = re.compile(r"\[[<>=]")
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_SECONDS_A_DAY = 86_400
_LONGEST_FORMAT = 255
# Stand-ins, from the private use area, for marks that the language must not change.
_DOT, _COMMA = "\ue000", "\ue001"
# And for where General's digits go, and where decimals start that may all be left out.
_GENERAL, _OPTIONAL = "\ue002", "\ue003"


def _formatted(value: Decimal | str, code: str, from_1904: bool = False) -> str:
    from xlfmt import format_value  # type: ignore[import-untyped, unused-ignore]

    # xlfmt rounds in the current context, whose 28 digits are too few for 1E+30.
    with decimal.localcontext(prec=700):
        return str(format_value(value, code, from_1904))


def _literal(text: str) -> str:
    return "".join(f"\\{sign}" for sign in text.replace(".", _DOT).replace(",", _COMMA))


def _general(number: Decimal) -> str:
    """All 15 digits, as in a wide column. xlfmt would make 1.23457E+11 of a long number."""
    number = number.normalize()
    decimals = -int(number.as_tuple().exponent)
    if -5 < number.adjusted() < 15 or (-10 < number.adjusted() < 0 and decimals <= 16):
        return f"{number + 0:f}"
    digits, _, power = f"{number:E}".partition("E")
    return f"{digits}E{int(power):+03}"


def _tagged_language(tag: str) -> str | None:
    """The language that a tag such as `407` or `de-DE` names, if it keeps our calendar."""
    if not re.fullmatch("[0-9a-f]+", tag, re.I):
        return None if "," in tag else tag
    # A byte for the kind of digits, one for the calendar, and two for Windows's language.
    digits, calendar, *language = int(tag, 16).to_bytes(4)
    is_western = digits <= 1 and calendar <= 1
    return locale.windows_locale.get(int.from_bytes(language)) if is_western else None


@lru_cache(maxsize=256)
def _tokens(code: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(code))


@lru_cache(maxsize=256)
def is_date(code: str) -> bool:
    return any(_DATE_TOKEN.fullmatch(token) for token in _tokens(code))


@lru_cache(maxsize=256)
def _problem(code: str) -> CellProblem | None:
    if _SYSTEM_DATE.search(code):
        return cell_problems.SYSTEM_DATE
    if _WAS_A_FRACTION.fullmatch(_TAG.sub("", code).replace("\\", "")):
        return cell_problems.MADE_A_DATE
    if len(code) > _LONGEST_FORMAT or any(map(_OTHER_DIGITS_OR_CALENDAR.fullmatch, _tokens(code))):
        return cell_problems.UNKNOWN_LOOK
    for symbol, tag in _TAG.findall(code):
        if tag and not symbol and not _tagged_language(tag):
            return cell_problems.UNKNOWN_LOOK
    return None


def _kept(token: str) -> str:
    """A token whose own dots and commas stay as they are."""
    if token[0] in '"\\':
        return _literal(token[1:].removesuffix('"') if token[0] == '"' else token[1:])
    tag = _TAG.fullmatch(token)
    return _literal(tag[1]) if tag else token


@lru_cache(maxsize=256)
def _number_code(code: str) -> str:
    tokens = [_GENERAL if token.lower() == "general" else _kept(token) for token in _tokens(code)]
    # xlfmt drops whatever follows a point that has no digits after it, such as a unit.
    for index, token in enumerate(tokens):
        following = tokens[index + 1 : index + 2]
        if token == "." and following == ["#"]:
            tokens[index : index + 2] = f"{_OPTIONAL}.", "0"
        elif token == "." and following not in (["0"], ["?"]):
            tokens[index] = "\\."
    return "".join(tokens)


def _number(number: Decimal, code: str) -> str:
    if code.lower() in ("general", "@", ""):
        return _general(number)
    if fixed := _IMPROPER_FRACTION.fullmatch(code):  # xlfmt loses the whole part of 5/4.
        return f"{_formatted(number * int(fixed[1]), '0')}/{fixed[1]}"
    if free := _FREE_DENOMINATOR.search(code):  # xlfmt stops short of the nearest fraction.
        nearest = Fraction(number).limit_denominator(10 ** len(free[1]) - 1)
        number = Decimal(nearest.numerator) / nearest.denominator
    text = re.sub(rf"{_OPTIONAL}(?:\.0(?!\d))?", "", _formatted(number, _number_code(code)))
    if number < 0 and _CONDITION.search(code) and "[<0]" not in code:
        # xlfmt takes any such format to write its own minus.
        lacks_sign = re.search("[1-9]", text) and not re.search("[-−(]", text)
        text = f"-{text}" if lacks_sign else text
    if _GENERAL in text:
        sign = "-" if number < 0 and ";" not in _tokens(code.removesuffix(";@")) else ""
        return sign + text.replace(_GENERAL, _general(abs(number)))
    return text


def _date(serial: Decimal, code: str, language: str, from_1904: bool) -> str:
    tokens = _tokens(code)
    lowered = [token.lower() for token in tokens]
    if not any(token.startswith(".0") for token in tokens):
        # A clock shows 10:29 until 10:30 has come, where xlfmt would round.
        seconds = int((serial * _SECONDS_A_DAY).to_integral_value(decimal.ROUND_HALF_UP))
        if not {"s", "[s]", "[ss]"} & set(lowered):
            seconds -= seconds % (60 if {"m", "mm", "[m]", "[mm]"} & set(lowered) else 3600)
        serial = Decimal(seconds) / _SECONDS_A_DAY
    tags = (tag for _, tag in _TAG.findall(code) if tag)
    names = locales.locale_of(_tagged_language(next(tags, "")) or language)

    def rewritten(token: str) -> str:
        if len(token) > 2 and token[0] in "mM":
            month = int(_formatted(serial, "m", from_1904))
            if len(token) == 3:
                return _literal(names.months["stand-alone"]["abbreviated"][month])
            # Russian, among others, declines a month that follows its day.
            context = "format" if {"d", "dd"} & set(lowered) else "stand-alone"
            name = names.months[context]["wide"][month]
            return _literal(name[0].upper() if len(token) == 5 else name)
        if len(token) > 2 and token[0] in "dD":
            day = _WEEKDAYS.index(_formatted(serial, "ddd", from_1904))
            width = "abbreviated" if len(token) == 3 else "wide"
            return _literal(names.days["stand-alone"][width][day])
        if token == "/":
            return _literal(locales.date_separator(str(names)))
        return _literal(token) if token in ".," else _kept(token)

    return _formatted(serial, "".join(map(rewritten, tokens)), from_1904)


def _in_language(text: str, language: str) -> str:
    point, group = locales.number_marks(language) if "." in text or "," in text else ".,"
    return text.translate({ord("."): point, ord(","): group, ord(_DOT): ".", ord(_COMMA): ","})


def number_cell(value: float, code: str | None, language: str, from_1904: bool = False) -> Cell:
    if code is None:
        return Cell("", problem=cell_problems.UNKNOWN_LOOK)
    # A spreadsheet keeps 15 digits, so 1.005 is not the 1.00499... of a float.
    number = Decimal(f"{value:.15g}")
    try:
        if problem := _problem(code):
            return Cell("", problem=problem)
        if not number.is_finite() or (is_date(code) and number < 0):
            return Cell("", problem=cell_problems.ERROR)
        text = _date(number, code, language, from_1904) if is_date(code) else _number(number, code)
    except (ArithmeticError, ValueError, LookupError):  # Such as a day after the year 9999.
        return Cell("", problem=cell_problems.UNKNOWN_LOOK)
    is_whole = number == int(number) and not is_date(code)
    # Formats pad with spaces to line a column up.
    text = re.sub(" +", " ", _in_language(text, language)).strip()
    return Cell(text, str(int(number)) if is_whole else "")


def shown_text(text: str, code: str | None) -> str:
    """A format may add words to a text, or hide it."""
    if not code or not text or ("@" not in code and ";" not in code):
        return text
    return _formatted(text, code[:_LONGEST_FORMAT]).strip()
