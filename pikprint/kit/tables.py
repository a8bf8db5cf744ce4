"""A spreadsheet or a pasted list as a table, for the user to say which column goes where."""

from pikprint.spreadsheets import PASTED, Grid, Request, read_grid

__all__ = ["PASTED", "Grid", "read_table"]


def read_table(
    name: str, data: bytes, sheet: str | None, header: bool | None, language: str
) -> Grid:
    return read_grid(data, name, Request(sheet=sheet, header=header, language=language))
