"""A cell prints as its sheet shows it, or is named in a message."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Font
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from workbooks import edited, ods, read, refused, saved, workbook, xlsx, zipped

from pikprint.problems import PikprintError
from pikprint.spreadsheets import limits
from pikprint.spreadsheets.formats import number_cell

HEAD, *SHOWN = json.loads((Path(__file__).parent / "data/shown_cells.json").read_text("utf-8"))
# Where we follow Excel and not LibreOffice.
AS_IN_EXCEL = {
    (1e15, "General"): "1E+15",
    (1.5e20, "General"): "1.5E+20",
    (1.005, "0%"): "101%",
    (0.000706, "hh:mm:ss"): "00:01:01",
    (0.000706, "mm:ss"): "01:01",
    (0.000706, "mm:ss.00"): "01:01.00",
}
# LibreOffice restyles these for other languages. We keep the file's format.
RESTYLED = ("0%", "d-mmm-yy", "h:mm", "h:mm AM/PM", "[$-409]0.0")


def book(data, **request):
    return read(data, "words.xlsx", **request)


def mistakes(data, **request):
    return refused(data, "words.xlsx", **request)


def with_cell(xml, recalculate=False):
    data = edited(xlsx([["title"], [1]]), '<c r="A2" t="n"><v>1</v></c>', xml)
    return data if recalculate else edited(data, 'fullCalcOnLoad="1"', "")


@pytest.mark.parametrize("language", HEAD[2:])
def test_cells_are_shown_as_libreoffice_shows_them(language):
    cases = [row for row in SHOWN if language == "en" or row[1] not in RESTYLED]
    data = xlsx([["title", "text"], *(["x", (value, code)] for value, code, *_ in cases)])
    result = book(data, language=language)
    assert result.quiet and len(cases) > 350
    for row, card in zip(cases, result.cards, strict=True):
        excel = AS_IN_EXCEL.get(tuple(row[:2]), "").replace(".", "." if language == "en" else ",")
        assert card.get("text", "") == (excel or row[HEAD.index(language)]), row


@pytest.mark.parametrize(
    ("value", "code", "language", "shown"),
    [
        (0.125, "0%", "de", "13%"),
        (1234.5, "#,##0.0", "de-CH", "1’234.5"),
        (3.5, "General", "tlh-x-home", "3.5"),
        (1e30, "0", "en", "1" + "0" * 30),
        (3, "0.", "en", "3."),
        (46024, "d mmmm", "ru", "2 января"),
    ],
)
def test_more_formats(value, code, language, shown):
    assert number_cell(value, code, language).text.replace("'", "’") == shown


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ((46024, "mm-dd-yy"), "each computer"),
        ((46024, "[$-F800]dddd, mmmm dd, yyyy"), "each computer"),
        ((46024, "d-mmm"), "into a date"),
        ((46024, "mmm\\-yy"), "into a date"),
        ((46024, "[$-1060401]d/m/yyyy"), "does not say"),
        ((1e12, "yyyy"), "does not say"),
        ("=1+1", "no result"),
        ("#DIV/0!", "an error"),
    ],
)
def test_an_unknown_look_is_named_only_if_it_is_printed(cell, cause):
    data = xlsx([["title", "added"], ["cat", cell]])
    assert book(data).quiet
    for request in ({"wanted": ["added"]}, {"columns": {"back": "Added"}}):
        problems = mistakes(data, **request)
        assert "words.xlsx:2: " in problems and "B2" in problems and cause in problems
    assert book(xlsx([["title", "count"], [cell, 0]])).quiet


@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize("iso", [False, True])
def test_dates_in_each_storage(from_1904, iso):
    made = workbook([["title"], [datetime.date(2026, 1, 2)]])
    made.iso_dates = iso
    if from_1904:
        made.epoch = datetime.datetime(1904, 1, 1)
    assert book(saved(made)).titles == ["2026-01-02"]


def test_formula_results():
    assert book(with_cell('<c r="A2"><f>7-7</f><v>0</v></c>')).titles == ["0"]
    assert book(with_cell('<c r="A2" t="str"><f>""</f><v></v></c>')).cards == []
    assert "A2 has no result" in mistakes(with_cell("<c><f>7*8</f><v>0</v></c>", True))
    stale = book(with_cell("<c><f>7*8</f><v>56</v></c>", True))
    assert stale.titles == ["56"] and "out of date: A2" in stale.warnings


def test_settings_are_read_by_value():
    data = xlsx([["title", "count", "spare"], [True, (1000, "#,##0"), True]])
    assert book(data, language="de").cards == [{"title": "WAHR", "count": "1000", "spare": "True"}]


def test_raised_and_lowered_text():
    def rich(base, run, position="superscript"):
        return [CellRichText(base, TextBlock(InlineFont(vertAlign=position), run))]

    rows = [
        rich("10", "-2"),
        rich("CO", "2", "subscript"),
        [12],
        rich("2", "ème"),
        rich("2", "1.5"),
    ]
    made = workbook([["title"], *rows])
    made.active["A4"].font = Font(vertAlign="superscript")
    result = book(saved(made))
    assert result.titles == ["10⁻²", "CO₂", "¹²", "2⟦sup ème⟧", "2⟦sup 1.5⟧"] and result.quiet


def test_struck_and_underlined_text():
    def rich(**font):
        return [CellRichText(TextBlock(InlineFont(**font), "ab"), TextBlock(InlineFont(), " c"))]

    made = workbook([["title"], rich(strike=True), rich(u="single"), [12], ["link"]])
    made.active["A4"].font, made.active["A5"].font = Font(strike=True), Font(u="single")
    assert book(saved(made)).titles == ["a̶b̶ c", "a̲b̲ c", "1̶2̶", "link"]


def test_a_region_gives_the_marks_and_the_language_the_words():
    data = xlsx([["title", "rare"], [(1500.5, "#,##0.0"), False]])
    result = book(data, region="de_DE")
    assert (result.titles, result.fields[0]["rare"]) == (["1.500,5"], "FALSE")


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("<t>one_x000D_\ntwo</t>", "one\ntwo"),
        ("<t>a_x005F_x000D_b</t>", "a_x000D_b"),
        ("<t>_xD83D__xDE00_</t>", "😀"),
        ("<t>猫</t><rPh><t>ネコ</t></rPh>", "猫"),
    ],
)
def test_escapes_and_reading_aids(stored, shown):
    assert book(with_cell(f'<c t="inlineStr"><is>{stored}</is></c>')).titles == [shown]


def test_merged_cells():
    made = workbook([["Week 3"], ["title", "text"], ["cat", "pet"], ["dog"], ["owl", "bird"]])
    for span in ("A1:B1", "B3:B4", "A5:A6", "B5:B6"):
        made.active.merge_cells(span)
    result = book(edited(saved(made), "B5:B6", "B5:XFD1048576"))
    assert [tuple(card.values()) for card in result.cards] == [
        ("cat", "pet"),
        ("dog", "pet"),
        ("owl", "bird"),
    ]
    assert result.quiet


def test_far_hidden_and_total_rows():
    made = workbook(
        [["title", "count"], ["cat", 1], ["owl", 1], ["ant", 1], ["All", "=SUM(B2:B4)"]]
    )
    made.active["A1048576"], made.active["B1048576"] = "dog", 1
    made.active.row_dimensions[2].hidden = made.active.row_dimensions[3].hidden = True
    result = book(edited(saved(made), "A1:B1048576", "A1"))
    assert (result.titles, result.lines) == (["ant", "dog"], [4, 1048576])
    assert "2 hidden rows are left out: 2, 3" in result.warnings
    assert "1 row of totals is left out: 5" in result.warnings
    assert book(with_cell('<c r="A2"><f>SUM(C2:C9)</f><v>7</v></c>')).titles == ["7"]


def test_a_hidden_column_is_read_only_when_it_is_named():
    made = workbook([["title", "back", "page"], ["cat", "Katze", 3]])
    made.active.column_dimensions["B"].hidden = True
    data = saved(made)
    result = book(data)
    assert result.fields == [{"title": "cat", "page": "3"}] and result.sides == [("cat", None)]
    assert "hidden columns are left out: B\n" in result.warnings
    for request in (
        {"columns": {"back": "Back"}},
        {"columns": {"back": "B"}},
        {"wanted": ["back"]},
    ):
        assert book(data, **request).sides == [("cat", "Katze")] and book(data, **request).quiet

    columns = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    rows = row(*map(cell, ("title", "back", "text"))) + row(*map(cell, "abc"))
    data = ods(f'<table:table table:name="A">{columns}{rows}</table:table>')
    assert read(data, "words.ods").cards == [{"title": "a", "text": "c"}]


def test_a_conditional_format_prints_as_shown_or_is_named():
    made = workbook([["title"], [0.25], [0.5], [2], ["word"]])

    def add(cells, kind, formula, code=None, **more):
        style = DifferentialStyle(font=Font(b=True), numFmt=code and NumberFormat(200, code))
        made.active.conditional_formatting.add(
            cells, Rule(kind, formula=formula, dxf=style, **more)
        )

    add("A2:A9", "expression", ["TRUE"])
    add("A2", "cellIs", ["0", "0.3"], "0.000", operator="between")
    add("A2:A9", "cellIs", ["1"], "0%", operator="lessThan")
    assert book(saved(made)).titles == ["0.250", "50%", "2", "word"]
    add("A3:A1048576", "expression", ["B1>0"], "0.0")
    assert "otherwise than they print: A4\n" in mistakes(saved(made))

    newer = (
        '<extLst><ext><conditionalFormatting xmlns="urn:x14"><cfRule><dxf>'
        '<numFmt formatCode="0%"/></dxf></cfRule>'
        "<sqref>A2</sqref></conditionalFormatting></ext></extLst></worksheet>"
    )
    data = edited(xlsx([["title"], [1], [2]]), "</worksheet>", newer)
    assert "otherwise than they print: A2\n" in mistakes(data)


def test_sheets_are_chosen_and_never_passed_over_silently():
    made = workbook([["title"], ["cat"]], Two=[["title"], ["dog"]], Notes=[["ask Ann"]])
    data = saved(made)
    assert "Sheet, Two\n  choose one with `cards: {file: words.xlsx, sheet: Sheet}`" in refused(
        data, "words.xlsx"
    )
    for name in ("two", "2"):
        assert book(data, sheet=name).titles == ["dog"] and book(data, sheet=name).quiet
    assert "no sheet `Tow`" in refused(data, "words.xlsx", sheet="Tow")
    made["Two"].sheet_state = "hidden"
    result = book(saved(made))
    assert result.titles == ["cat"] and "none from `Notes`" in result.warnings


def row(*cells, more=""):
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def cell(text, more=""):
    return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"


def test_ods():
    styles = (
        '<style:style style:name="up"><style:text-properties style:text-position="super 58%"/>'
        '</style:style><style:style style:name="unseen">'
        '<style:table-properties table:display="false"/></style:style>'
    )
    styles += (
        '<style:style style:name="gone">'
        '<style:text-properties style:text-line-through-type="single"/></style:style>'
    )
    ruby = "<text:ruby-base>猫</text:ruby-base><text:ruby-text>ねこ</text:ruby-text>"
    items = f"<text:list>{'<text:list-item><text:p>a</text:p></text:list-item>' * 2}</text:list>"
    note = "<office:annotation><text:p>check</text:p></office:annotation>"
    rows = [
        row(cell("title"), cell("text")),
        row(
            cell("13%", 'office:value-type="percentage" office:value="0.125"'),
            cell('a <text:s text:c="2"/>b<text:line-break/>c', 'table:number-rows-spanned="2"'),
        ),
        row(
            cell('10<text:span text:style-name="up">2</text:span>'),
            "<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>",
        ),
        row(
            '<table:table-cell table:number-columns-repeated="16384"/>',
            more='table:number-rows-repeated="1000000"',
        ),
        row(cell("x", 'table:number-columns-repeated="2"'), more='table:number-rows-repeated="2"'),
        row(cell("y"), more='table:visibility="filter"'),
        row(
            cell(f"<text:ruby>{ruby}</text:ruby>"), f"<table:table-cell>{items}</table:table-cell>"
        ),
        row(cell('<text:span text:style-name="gone">no</text:span> yes'), cell("z")),
        row(
            f"<table:table-cell>{note}<text:p>one</text:p><text:p>two</text:p></table:table-cell>",
        ),
    ]
    hidden = f'<table:table table:name="Old" table:style-name="unseen">{rows[0]}</table:table>'
    data = ods(f'{hidden}<table:table table:name="A">{"".join(rows)}</table:table>', styles)
    result = read(data, "words.ods")
    assert [tuple(card.values()) for card in result.cards] == [
        ("13%", "a   b\nc"),
        ("10²", "a   b\nc"),
        ("x", "x"),
        ("x", "x"),
        ("⟦ruby 猫|ねこ⟧", "•\u2002a\n•\u2002a"),
        ("n̶o̶ yes", "z"),
        ("one\ntwo",),
    ]
    assert result.warnings.startswith("words.ods:1000006: 1 hidden row")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (row(cell("x"), more='table:number-rows-repeated="999999999"'), "5,000 cards"),
        (row(cell("x", 'table:number-columns-repeated="999999999"')), "200 columns"),
        (row(cell('<text:s text:c="999999999"/>')), "32,767 letters"),
        (
            row(
                cell("x", 'table:number-columns-repeated="200"'),
                more='table:number-rows-repeated="9999"',
            ),
            "500,000 cells",
        ),
    ],
)
def test_limits(rows, cause):
    assert cause in refused(ods(f"<table:table>{rows}</table:table>"), "words.ods")


def test_size_limits():
    assert "20 MB" in refused(bytes(limits.MOST_BYTES + 1))
    assert "100 MB" in refused(zipped({"a": bytes(limits.MOST_UNPACKED + 1)}), "words.xlsx")


@pytest.mark.parametrize("name", ["words.xlsx", "words.ods"])
@pytest.mark.parametrize(
    "data", [b"", b"title\ncat\n", zipped({"content.xml": "<a"})], ids=range(3)
)
def test_a_damaged_file_gets_a_message(name, data):
    assert "damaged" in refused(data, name)


@given(st.floats(), st.text('0#?.,%/;"\\_*@[]<>=$-+Eedmyhs 1', max_size=14))
def test_any_format_gives_words_or_a_problem(value, code):
    assert not set(number_cell(value, code, "de").text) & set("\ue000\ue001\ue002\ue003")


WHOLE = xlsx([["title", "count"], ["cat", 2]])


def test_a_workbook_that_has_lost_the_way_to_its_sheet_is_damaged():
    assert "damaged" in refused(WHOLE.replace(b"workbook.xml.rels", b"workbook.xml.lost"), "a.xlsx")


@given(st.integers(0, len(WHOLE) - 1), st.binary(min_size=1, max_size=4))
def test_a_changed_byte_gives_the_cards_or_a_message(start, new):
    try:
        result = book(WHOLE[:start] + new + WHOLE[start + len(new) :])
    except PikprintError:
        return
    assert result.cards == [{"title": "cat", "count": "2"}]
