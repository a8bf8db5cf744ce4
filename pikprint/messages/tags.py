"""Language tags, such as `pt-BR` or `de_DE.UTF-8`."""

from collections.abc import Collection, Iterable


def best_match(wanted: Iterable[str | None], offered: Collection[str]) -> str | None:
    """The offered language for the first tag that has one: `de` for `de-AT`, unless that is too."""
    for tag in filter(None, wanted):
        if tag in offered:
            return tag
        from babel import negotiate_locale  # Slow to load, and a plain code needs nothing of it.

        tidy = tag.strip().partition(".")[0].replace("_", "-")
        if found := negotiate_locale([tidy], offered, sep="-", aliases={}):
            return next(one for one in offered if one.casefold() == found.casefold())
    return None
