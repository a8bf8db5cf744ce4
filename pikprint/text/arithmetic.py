"""The value of a number or a plain sum, as people write them."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from decimal import Context
from fractions import Fraction

_LONGEST, _MOST_POWER, _MOST_DIGITS = 60, 20, 1_000
_SIGNS = str.maketrans("×xх·⋅÷⁄−–٫", "*****//--.")
_OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def _worked_out(node: ast.expr) -> Fraction:
    if isinstance(node, ast.Constant):
        return Fraction(str(node.value))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_worked_out(node.operand)
    if isinstance(node, ast.BinOp):
        left, right = _worked_out(node.left), _worked_out(node.right)
        if type(node.op) in _OPERATIONS:
            return _OPERATIONS[type(node.op)](left, right)
        is_small = abs(right) <= _MOST_POWER and len(str(left)) < _LONGEST
        if isinstance(node.op, ast.Pow) and right.denominator == 1 and is_small:
            return left ** int(right)
    raise ValueError(node)


def _tidied(text: str, thousands: str) -> str:
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", re.sub("([⁰¹²³⁴-⁹]+)", r"^\1", text))
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), re.sub(r"\s*=[\s?_□…]*$", "", text))
    grouped = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:[ {thousands}]\d{{3}})+(?![\d/])"
    text = re.sub(grouped, lambda number: re.sub(r"\D", "", number[0]), text)
    # Without its spaces, a colon is that of a time.
    return text.replace(",", ".").replace(" : ", " / ").strip()


def value_of(text: str, thousands: str = ",") -> Fraction | None:
    """The mark for `thousands` is a decimal mark too, unless three digits follow it."""
    if len(text) > _LONGEST or not re.fullmatch(
        r"[\d\s.,+*/^()%-]+", text := _tidied(text, thousands)
    ):
        return None
    text = re.sub(r"(\d+) +(\d+/\d+)", r"(\1+\2)", text)
    text = re.sub(r"([\d.]+) ?%", r"(\1/100)", text)
    # A fraction is one number, also after a sign for dividing.
    text = re.sub(r"(?<=/ )(\d+/\d+)", r"(\1)", text)
    if "**" in text or re.search(r"[\d.)]\s*\(|[\d.]\s+[\d.]", text):
        return None
    with suppress(SyntaxError, ValueError, ZeroDivisionError):
        quoted = re.sub(r"[\d.]+", r"'\g<0>'", text).replace("^", "**")
        return _worked_out(ast.parse(quoted, mode="eval").body)
    return None


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[\d. ]+(/\d+|%)?", _tidied(text[:_LONGEST], ",")))


def _written(value: Fraction, as_fraction: bool) -> str | None:
    """With every digit right, which a float would not give. None if there are too many."""
    over, under = value.as_integer_ratio()
    if max(abs(over), under) >= 10**_MOST_DIGITS:
        return None
    if as_fraction or 10**6 % under:
        return str(value)
    return f"{Context(prec=_MOST_DIGITS + 6).divide(over, under):f}"


def right_answer(question: str, answer: str) -> str | None:
    """Where a plain sum is answered with a wrong number. Decimals may be rounded."""
    if not is_number(answer) or is_number(question):
        return None
    decimals = re.search(r"[.,](\d+)$", answer)
    slack = Fraction(1, 2 * 10 ** len(decimals[1])) if decimals else 0
    rights = []
    for thousands in ",.":
        right, given = value_of(question, thousands), value_of(answer, thousands)
        if right is None or given is None:
            continue
        is_exact = bool(decimals and (right * 10 ** len(decimals[1])).denominator == 1)
        if abs(right - given) <= (0 if is_exact else slack):
            return None
        rights.append(right)
    return _written(rights[0], as_fraction="/" in answer) if rights else None
