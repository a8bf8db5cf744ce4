"""Strings that a release had and that are no longer printed. Users' files may still hold them."""

RETIRED = frozenset(
    {
        "advice.booklet",
        "advice.one_copy",
        "advice.one_sided",
        "advice.stock",
        "pik.once",
    }
)
