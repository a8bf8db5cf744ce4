"""The two changes that the site makes to its libraries' files."""

import pickle
import re

from pikprint.kit.speaking import shipped_languages

PACKAGES = "site-packages/"
SHIPPED_LOCALE = rf"babel/locale-data/(root|{'|'.join(shipped_languages())})[_.]"
# Nine tenths of Babel's data.
_UNUSED_IN_LOCALES = re.compile(
    r"compact_.*|currency_names.*|date_fields|datetime_skeletons|interval_formats|.*_zones"
    r"|scripts|territories|unit_display_names|variants"
)


def _with_late_pillow(source: bytes) -> bytes:
    """ReportLab imports Pillow as it starts, but uses it only in these two places, for pictures.

    A site may have no Pillow, and one that has it fetches it with the first picture.
    """
    late = rb"\g<0>\1from PIL import Image\n"
    source = source.replace(b"from PIL import Image\n", b"", 1).replace(b"Image is not None", b"1")
    return re.sub(rb"(?<=\n)(?=( +)return (isinstance\(im,Image\.|Image\.open))", late, source)


def _slim_locale(name: str, data: bytes) -> bytes:
    locale = pickle.loads(data)
    locale |= {key: {} for key in locale if _UNUSED_IN_LOCALES.fullmatch(key)}
    if not re.match(SHIPPED_LOCALE, name):  # Only messages have units.
        locale["unit_patterns"] = {}
    return pickle.dumps(locale, protocol=4)


def fitted(name: str, data: bytes) -> bytes:
    """The file as the site has it."""
    name = name.removeprefix(PACKAGES)
    if name == "reportlab/lib/utils.py":
        return _with_late_pillow(data)
    return _slim_locale(name, data) if re.fullmatch(r"babel/locale-data/.*\.dat", name) else data
