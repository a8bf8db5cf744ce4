"""A spreadsheet or a pasted list as a table, for the user to say which column goes where."""

from pikprint.spreadsheets import PASTED, SheetOptions, SheetView, read_grid

__all__ = ["PASTED", "SheetView", "read_table"]


def read_table(
    name: str, data: bytes, sheet: str | None, header: bool | None, language: str
) -> SheetView:
    return read_grid(data, name, SheetOptions(sheet=sheet, header=header, language=language))
