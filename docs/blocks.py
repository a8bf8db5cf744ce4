"""The code blocks of the docs, which the tests run and the pictures are made from."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


class Block(NamedTuple):
    """A fence's first word is its `kind`, and its second the `file` that it stands for."""

    kind: str
    file: str
    text: str


def blocks(page: Path) -> list[Block]:
    fence = r"^```(\w+) ?(\S*)\n(.*?)^```$"
    text = page.read_text(encoding="utf-8")
    return [Block(*found) for found in re.findall(fence, text, re.MULTILINE | re.DOTALL)]


def save_files(page: Path, folder: Path) -> None:
    """What a reader of the page would have in their folder."""
    for picture in (DOCS / "images").glob("*.svg"):
        shutil.copy(picture, folder)
    for block in blocks(page):
        if block.file:
            (folder / block.file).write_text(block.text, encoding="utf-8")
