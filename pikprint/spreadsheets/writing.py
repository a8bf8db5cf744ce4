"""Rows that were read, as a CSV that gives the same cards and holds nothing else."""

import csv
import io
from collections.abc import Collection
from typing import Any

from pikprint.files.tree import YamlMap
from pikprint.spreadsheets.vocabulary import COLUMNS, meaning


def _as_text(value: str) -> str:
    """A spreadsheet would run these as formulas, and we would take them for its errors."""
    is_formula = value.startswith(("=", "+", "-", "@", "#", "Err:"))
    return '="{}"'.format(value.replace('"', '""')) if is_formula else value


def as_csv(entries: list[YamlMap], wanted: Collection[str]) -> tuple[bytes, dict[str, str]]:
    """With the `columns` that read it. Of the other fields, it has only those that are wanted."""
    rows: list[Any] = entries
    keys = [key for key in COLUMNS if any(key in row for row in rows)]
    fields = sorted(name for name in wanted if name not in COLUMNS)
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(_as_text, keys + fields))
    for row in rows:
        values = [row.get(key, "") for key in keys] + [row["fields"].get(one, "") for one in fields]
        writer.writerow(map(_as_text, values))
    mistakable = {found[0]: "" for name in fields if (found := meaning(name))}
    return file.getvalue().encode("utf-8-sig"), mistakable | {key: key for key in keys}
