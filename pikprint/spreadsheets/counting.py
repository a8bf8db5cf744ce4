"""Whether a sheet has too many cards, which is known long before its end."""

from pikprint.cards import MOST_CARDS
from pikprint.spreadsheets.cells import Row, Sheet
from pikprint.spreadsheets.header import SEARCHED_ROWS
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import make_plan

# Some rows are titles, headings or totals.
_SURELY_TOO_MANY = MOST_CARDS + MOST_CARDS // 10


def is_past_limit(rows: list[Row], request: SheetOptions) -> bool:
    """To be asked after each row. It counts only now and then."""
    if not rows or len(rows) % _SURELY_TOO_MANY:
        return False
    plan = make_plan(Sheet("", rows[: 2 * SEARCHED_ROWS]), "", request)
    return sum(not row.hidden and plan.is_counted(row) for row in rows) >= _SURELY_TOO_MANY
