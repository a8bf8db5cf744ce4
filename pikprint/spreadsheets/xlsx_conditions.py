"""Conditional formats that change a cell's words, and not only its colours."""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import YES
from pikprint.spreadsheets.cells import Cell
from pikprint.spreadsheets.formats import shown_text
from pikprint.spreadsheets.grid import Grid, Span

_COMPARISONS: dict[str, Callable[..., bool]] = {
    "lessThan": operator.lt,
    "lessThanOrEqual": operator.le,
    "equal": operator.eq,
    "notEqual": operator.ne,
    "greaterThanOrEqual": operator.ge,
    "greaterThan": operator.gt,
    "between": lambda value, one, other: min(one, other) <= value <= max(one, other),
    "notBetween": lambda value, one, other: not min(one, other) <= value <= max(one, other),
}


class Condition(NamedTuple):
    priority: int
    spans: list[Span]
    rule: Element
    code: str | None
    """Its number format. A rule without one may still stop those after it."""

    def holds_for(self, cell: Cell) -> bool | None:
        """None where it would take a spreadsheet to say."""
        try:
            limits = [float(part.text or "") for part in self.rule if part.tag.endswith("formula")]
            return _COMPARISONS[self.rule.attrib["operator"]](cell.value, *limits)
        except (ValueError, KeyError, TypeError):
            return None


def conditions(rules: Element, spans: Iterable[Span], codes: dict[str, str]) -> list[Condition]:
    found = []
    for rule in rules.iterfind("{*}cfRule"):
        own = rule.find("{*}dxf/{*}numFmt")  # Newer rules hold their own style.
        code = codes.get(rule.get("dxfId", "")) if own is None else own.get("formatCode", "")
        if code is not None or rule.get("stopIfTrue") in YES:
            spans = list(spans)
            found.append(Condition(int(rule.get("priority", 0)), spans, rule, code))
    return found


def _shown(cell: Cell, rules: Sequence[Condition], number: Callable[[float, str], Cell]) -> Cell:
    """The one way in which it can show, or a problem."""
    possible = []
    for rule in rules:
        if (holds := rule.holds_for(cell)) is False:
            continue
        if rule.code is None:
            possible.append(cell)
        elif cell.value is None:
            possible.append(cell._replace(text=shown_text(cell.text, rule.code)))
        else:
            other = number(cell.value, rule.code)
            possible.append(cell._replace(text=other.text, problem=other.problem))
        if holds:
            break
    else:
        possible.append(cell)
    is_known = len({one.text for one in possible}) == 1
    return possible[0] if is_known else cell._replace(problem=cell_problems.CONDITIONAL_LOOK)


def apply_conditions(
    grid: Grid, rules: list[Condition], number: Callable[[float, str], Cell]
) -> None:
    if all(rule.code is None for rule in rules):
        return
    reaching: dict[tuple[int, int], list[Condition]] = {}
    for rule in sorted(rules, key=lambda rule: rule.priority):
        for span in rule.spans:
            for row in grid.rows_in(span):
                for column in row.cells:
                    if span.left <= column <= span.right:
                        reaching.setdefault((row.line, column), []).append(rule)
    cells = {row.line: row.cells for row in grid.rows}
    for (line, column), own in reaching.items():
        cells[line][column] = _shown(cells[line][column], own, number)
