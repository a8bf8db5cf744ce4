"""Famous numbers, so that a deck gets the right symbol and a slip in its digits is noticed."""

import re
from decimal import Decimal, localcontext
from functools import cache

MOST_DECIMALS = 100


def _arctan_of_inverse(n: int) -> Decimal:
    terms = (Decimal(-1) ** k / ((2 * k + 1) * Decimal(n) ** (2 * k + 1)) for k in range(90))
    return sum(terms, Decimal(0))


@cache
def constants() -> dict[str, str]:
    """Each symbol's digits, to well past `MOST_DECIMALS`."""
    with localcontext(prec=MOST_DECIMALS + 20):
        return {
            "π": str(16 * _arctan_of_inverse(5) - 4 * _arctan_of_inverse(239)),  # Machin's formula
            "e": str(Decimal(1).exp()),
            "√2": str(Decimal(2).sqrt()),
            "φ": str((1 + Decimal(5).sqrt()) / 2),
        }


def digits_of(symbol: str) -> str | None:
    """The number that a symbol names, if it is famous, a root such as √3 or a fraction.

    Only decimals that end are fewer than `MOST_DECIMALS`.
    """
    symbol = "π" if symbol.casefold() == "pi" else symbol.replace(" ", "")
    with localcontext(prec=MOST_DECIMALS + 20):
        if root := re.fullmatch(r"√([0-9]{1,8})", symbol):
            return f"{Decimal(root[1]).sqrt():f}"
        if parts := re.fullmatch(r"([0-9]{1,8})/([1-9][0-9]{0,7})", symbol):
            return f"{Decimal(parts[1]) / Decimal(parts[2]):f}"
    return constants().get(symbol)


def recognise(number: str) -> str | None:
    """The symbol of the constant whose first four digits `number` shares."""
    return next(
        (symbol for symbol, digits in constants().items() if digits[:5] == number[:5]), None
    )
