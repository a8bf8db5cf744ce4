"""Rows as the entries that a deck file would list under `cards`."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from pikprint.files.folders import is_picture
from pikprint.files.tree import YamlMap, tidy_key
from pikprint.messages import abridged, in_runs, quoted, tr
from pikprint.problems import Place, Problem, Text
from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.cell_problems import CellProblem
from pikprint.spreadsheets.cells import Cell, CellPicture, Row, Sheet, letter
from pikprint.spreadsheets.locales import TRUTH_WORDS
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import ColumnPlan

SETTINGS = ("count", "spare", "turn")
"""Keys that are read and not printed, so that 1.000 in a German sheet is a thousand."""
_TRUTHS = {word: str(bool(n)) for pair in TRUTH_WORDS.values() for n, word in enumerate(pair)}
PICTURE_KEYS = ("image", "face", "back_image", "back_face")
# The key that takes a picture which is found among words.
_BESIDE = dict.fromkeys(("title", "text", "number"), "image") | dict.fromkeys(
    ("back", "back_text"), "back_image"
)
_ANKIS_FOLDER = "collection.media"


def value_for(key: str, cell: Cell) -> str:
    if key not in SETTINGS:
        return cell.text
    return cell.plain or _TRUTHS.get(cell.text.upper(), cell.text)


def cell_names(cells: Iterable[tuple[int, int]]) -> str:
    """`cells` are lines and columns."""
    lines = defaultdict(list)
    for line, column in cells:
        lines[column].append(line)
    return abridged(in_runs(lines[column], letter(column)) for column in sorted(lines))


def about_cells(problem: CellProblem, cells: list[tuple[int, int]], source: str) -> Problem:
    first, *others = cells
    if others and "cell {cells}" in problem.message:
        message = tr(problem.message, cells=cell_names([first]))
        message = tr("{message} (also {cells})", message=message, cells=cell_names(others))
    else:
        message = tr(problem.message, cells=cell_names(cells))
    return Problem(Place(source, cells[0][0]), message, problem.hint)


class EntryMaker:
    def __init__(self, plan: ColumnPlan, request: SheetOptions) -> None:
        self.plan, self.request = plan, request
        self._keys = sorted(plan.columns.items(), key=lambda pair: pair[1])
        self._names = {column: tidy_key(heading) for column, heading in plan.headings.items()}
        self._wanted = {column for column, name in self._names.items() if request.wants(name)}
        self._printed = {*plan.columns.values(), *self._wanted}
        self._embedded: dict[bytes, str] = {}
        self._in_cell = Counter[str]()
        self.files: dict[str, bytes] = {}
        """The pictures that were within the file, by the names that the entries give them."""
        self.problems: dict[CellProblem, list[tuple[int, int]]] = defaultdict(list)
        """With the line and column of each cell that would be printed."""

    def _path(self, name: str) -> str | None:
        beside = posixpath.dirname(self.request.path.replace("\\", "/"))
        paths = (posixpath.join(beside, folder, name) for folder in ("", _ANKIS_FOLDER))
        return next(filter(self.request.has_file, dict.fromkeys([name, *paths])), None)

    def name_of(self, picture: CellPicture, line: int, column: int) -> str:
        if picture.data is None:
            return self._path(picture.name) or picture.name
        if picture.data not in self._embedded:
            stem = posixpath.splitext(self.request.source)[0].translate(str.maketrans("{}", "()"))
            cell = f"{letter(column)}{line}"
            self._in_cell[cell] += 1
            cell += f"-{self._in_cell[cell]}" if self._in_cell[cell] > 1 else ""
            name = f"{stem}-{cell}{posixpath.splitext(picture.name)[1]}"
            self._embedded[picture.data], self.files[name] = name, picture.data
        return self._embedded[picture.data]

    def with_named_picture(self, cell: Cell) -> Cell:
        """`cat.png` is the picture. `Save it as cat.png` is words, unless there is such a file."""
        name = cell.text
        if not is_picture(name) or name.startswith((".", "*")) or not name.isprintable():
            return cell
        if " " in name and not self._path(name):
            return cell
        return cell._replace(text="", pictures=(*cell.pictures, CellPicture(name)))

    def _values(self, row: Row) -> Iterator[tuple[str, str, int]]:
        """Each key, with its value and the column that gives it."""
        for key, column in self._keys:
            if not (cell := row.cells.get(column)):
                continue
            cell = self.with_named_picture(cell) if key in _BESIDE else cell
            for picture in cell.pictures if key in _BESIDE or key in PICTURE_KEYS else ():
                if picture.data is None and not self._path(picture.name):
                    self.problems[cell_problems.NO_FILE].append((row.line, column))
                yield _BESIDE.get(key, key), self.name_of(picture, row.line, column), column
            if (value := value_for(key, cell)) and not (key in PICTURE_KEYS and cell.pictures):
                yield key, value, column

    def _entry(self, row: Row) -> YamlMap:
        entry, fields = YamlMap(), YamlMap()
        entry.place = fields.place = place = self.request.place(row.line)
        for key, value, column in self._values(row):
            if entry.setdefault(Text(key, place), Text(value, place)) != value:
                self.problems[cell_problems.PICTURES].append((row.line, column))
        for column, cell in row.cells.items():
            text = cell.text
            if not text and cell.pictures and column in self._wanted:
                text = self.name_of(cell.pictures[0], row.line, column)
            if text and column in self._names:
                fields.setdefault(Text(self._names[column], place), Text(text, place))
            if cell.problem and column in self._printed:
                self.problems[cell.problem].append((row.line, column))
        entry[Text("fields", place)] = fields
        return entry

    def entries(self, rows: list[Row]) -> list[YamlMap]:
        known = {*self._names, *self._printed}
        return [
            self._entry(row)
            for row in rows
            if self.plan.is_counted(row) and not known.isdisjoint(row.cells)
        ]

    def told(self, refusing: bool) -> list[Problem]:
        return [
            about_cells(problem, cells, self.request.source)
            for problem, cells in self.problems.items()
            if problem.refuses == refusing
        ]


def unheaded(
    rows: list[Row], plan: ColumnPlan, sheet: Sheet, source: str
) -> tuple[list[Problem], list[Problem]]:
    """The mistakes and the warnings about cells under no heading."""
    known = {*plan.headings, *plan.columns.values()}
    # Past the last heading of a text file, a cell is usually the rest of the one before it.
    last = max(known) if plan.header and sheet.separator and known else None
    problems, warnings = [], []
    cells = [(row, column) for row in rows for column in sorted(row.cells.keys() - known)]
    if past := [(row, column) for row, column in cells if last is not None and column > last]:
        row, column = past[0]
        message = tr("{cell} is under no heading", cell=quoted(row.cells[column].text))
        hint = tr("name its column, or put text that holds the separator in quotes")
        problems.append(Problem(Place(source, row.line), message, hint))
        if lines := sorted({other.line for other, _ in past} - {row.line}):
            message = tr("these lines have the same mistake: {lines}", lines=in_runs(lines))
            problems.append(Problem(Place(source, lines[0]), message, hint))
    elif cells:
        names = cell_names((row.line, column) for row, column in cells)
        message = tr("cells under no heading are not printed: {cells}", cells=names)
        hint = tr("give their column a heading, or put its letter in `columns`")
        warnings.append(Problem(Place(source, cells[0][0].line), message, hint))
    return problems, warnings
