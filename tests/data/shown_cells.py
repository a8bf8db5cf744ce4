"""Writes shown_cells.json: what LibreOffice shows for many values in many number formats.

Run it with `soffice` on the path. The tests read the JSON, and need no LibreOffice.
"""

import csv
import json
import subprocess
import tempfile
from pathlib import Path

import openpyxl

LANGUAGES = {"en": "en-US", "de": "de-DE", "fr": "fr-FR"}
NUMBERS = [0, 2.5, -5, 0.125, 1.005, -0.04, 1234.5, -1234567.891]
FRACTIONS = [0, 0.5, 1.25, -2.75, 3, 1 / 3, 3.14159]
DAYS = [46024, 46107.75, 45657.99999]
TIMES = [0.4375, 0.43749, 0.75, 1.5, 0.000706]
GENERAL = [
    *(0, 7, -3.5, 0.1 + 0.2, 1 / 3, 2 / 3, 1234567.891, 123456789012, 999999999999999, 1e15),
    *(1.5e20, 1e100, 0.0001, 0.00001, 1.234e-7, 1e-9, 1e-10, 1.5e-12, 1e-20, 1 / 30000),
    *(True, False),
]
FORMATS = [
    (GENERAL, ["General"]),
    (NUMBERS, ["0", "00", "0.0", "0.00", "#.##", "0.0#", "#,##0", "#,##0.00", "0%", "0.0%"]),
    (NUMBERS, ["0.00E+00", "##0.0E+0", '"£"#,##0.00', "#,##0.00\\ [$€-407]", "[$$-409]0.00"]),
    (NUMBERS, ["#,##0_);(#,##0)", "0.00;[Red]-0.00", '+0;-0;"none"', '0.0" kg"', '0.##" m"']),
    (NUMBERS, ['"No. "0', "0.0,", "000-000", 'General" cm"', "@", "[$-409]0.0", "0;;"]),
    (NUMBERS, ['[>=100]"big";[<0]"low";0.0', "[<10]0.0;0", '#,##0.00\\ "Fr."', "0\\°"]),
    (NUMBERS, ['_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-']),
    (FRACTIONS, ["# ?/?", "# ??/??", "?/?", "# ?/4", "?/8", "# ??/100", "#\\ ?/?", '# ?/?" in"']),
    (DAYS, ["yyyy-mm-dd", "dd.mm.yyyy", "dd/mm/yyyy", "m\\/d", "d mmmm yyyy", "dddd", "ddd"]),
    (DAYS, ["mmmm", "d-mmm-yy", "[$-407]dddd, d. mmmm yyyy", "[$-409]mmmm d, yyyy;@"]),
    (DAYS, ["yyyy-mm-dd hh:mm", "[$-419]d mmmm yyyy"]),
    (TIMES, ["h:mm", "hh:mm:ss", "h:mm AM/PM", "[h]:mm", "mm:ss", "mm:ss.00", 'h"h"']),
    (["cat", "1.5"], ["@", "0.00", '"the "@', '0;0;0;@"!"']),
]
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale">
<value>{}</value></prop></item></oor:items>"""
AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,true"


def shown(cases, locale, folder):
    book = openpyxl.Workbook()
    book.active.column_dimensions["B"].width = 60
    for line, (value, code) in enumerate(cases, 1):
        book.active.cell(line, 1, line)
        book.active.cell(line, 2, value).number_format = code
    book.save(folder / "cells.xlsx")
    user = folder / locale / "user"
    user.mkdir(parents=True)
    (user / "registrymodifications.xcu").write_text(SETTINGS.format(locale), encoding="utf-8")
    profile = f"-env:UserInstallation={user.parent.as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", AS_SHOWN, "cells.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with (folder / "cells.csv").open(encoding="utf-8", newline="") as file:
        # The spaces that line a column up are not part of a card.
        return [" ".join(filter(None, row[1].split(" "))) for row in csv.reader(file)]


def main():
    cases = [(value, code) for values, codes in FORMATS for code in codes for value in values]
    with tempfile.TemporaryDirectory() as folder:
        results = [shown(cases, locale, Path(folder)) for locale in LANGUAGES.values()]
    table = [["value", "format", *LANGUAGES]]
    table += [[*case, *texts] for case, *texts in zip(cases, *results, strict=True)]
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in table)
    target = Path(__file__).with_suffix(".json")
    target.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
