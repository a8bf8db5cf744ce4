"""Brings the catalogues up to date with the messages in the code. `make messages` runs it."""

import io
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

_HERE = Path(__file__).parent
_KEYWORDS: dict[str, Any] = {"tr": None, "trn": (1, 2), "template": None, "label": ((1, "c"), 2)}


@cache
def extracted() -> Catalog:
    catalogue = Catalog()
    for file, line, words, _, key in extract_from_dir(_HERE.parent, keywords=_KEYWORDS):
        catalogue.add(words, locations=[(Path(file).as_posix(), line)], context=key)
    for message in catalogue:
        message.flags.clear()  # The tests check placeholders, which Babel would misread.
    return catalogue


def update(code: str) -> None:
    file = _HERE / f"{code}.po"
    header = "# pikprint's errors, hints and warnings. Model-translated."
    catalogue = (
        read_po(io.BytesIO(file.read_bytes()))
        if file.exists()
        else Catalog(code, project="pikprint", header_comment=header, fuzzy=False)
    )
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.clear()
    write_po(
        written := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False
    )
    # Babel's placeholders for a translator's name and address.
    lines = written.getvalue().splitlines(keepends=True)
    unwanted = (b'"Report-Msgid', b'"Last-Translator', b'"Language-Team', b'"PO-Revision')
    file.write_bytes(b"".join(line for line in lines if not line.startswith(unwanted)))


if __name__ == "__main__":
    for language in sorted((_HERE.parent / "languages").glob("*.yaml")):
        if language.stem != "en":
            update(language.stem)
