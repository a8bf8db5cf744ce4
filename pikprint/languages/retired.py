"""Strings that a release had and that are no longer printed. Users' files may still hold them."""

RETIRED = frozenset(
    {
        "worksheets.level_1",
        "worksheets.level_2",
        "worksheets.level_3",
        "worksheets.only_best",
        "worksheets.pik_how",
        "worksheets.run",
        "pik.once",
        "scoresheet.stars",
    }
)
MOVED = ("advice.", "studio.")
"""Sections that were never printed, and are now messages."""
