"""Takes all but the picture out of a JPEG, without compressing it again, and finds damage in it."""

import re
from importlib.util import find_spec

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_END, _SCAN, _COMMENT, _JFIF, _ADOBE = 0xD9, 0xDA, 0xFE, 0xE0, 0xEE
_NOTES = {*range(0xE0, 0xF0), _COMMENT}
_COLOUR_NOTES = {(_JFIF, 16), (_ADOBE, 14)}
"""At these lengths they say only how the colours are stored."""
_PROFILE = b"ICC_PROFILE\0"
_MOST_PADDING = 32
"""Sound cameras leave a few bytes unused after a picture's data."""


def bare_jpeg(data: bytes, profile: bool = False) -> bytes | None:
    """No location, thumbnail, comment or attached film. `None` if it has no end."""
    kept, position, kind = [data[:2]], 2, 0
    while found := _MARKER.search(data, position):
        start = found.start()
        if kind == _SCAN:
            kept.append(data[position:start])
        if (kind := found[0][1]) == _END:
            return b"".join([*kept, found[0]])
        length = int.from_bytes(data[start + 2 : start + 4])
        position = start + 2 + length
        is_profile = profile and data.startswith(_PROFILE, start + 4)
        if kind not in _NOTES or (kind, length) in _COLOUR_NOTES or is_profile:
            kept.append(data[start:position])
    return None


def fits_in_a_pdf(bare: bytes) -> bool:
    """Viewers read no lossless or arithmetic coding."""
    return bool(re.search(rb"\xff[\xc0-\xc2]\x00[\x0b\x11]\x08", bare))


def read_strictly(bare: bytes, mode: str) -> bool:
    """Whether all of it was read. Raises for damage that Pillow would paint grey, or shifted."""
    if not find_spec("simplejpeg"):  # A browser has none.
        return False
    from simplejpeg import decode_jpeg  # type: ignore[import-untyped]

    if bare.endswith(bytes(_MOST_PADDING), 0, -2):
        bare = bare[:-2].rstrip(b"\0") + bytes(2) + bare[-2:]  # Others pad to a block with zeros.
    try:
        decode_jpeg(bare, "CMYK" if mode == "CMYK" else "GRAY", min_height=1, min_width=1)
    except ValueError as error:
        unused = re.search(r"(\d+) extraneous", str(error))
        if int(unused[1]) > _MOST_PADDING if unused else "Corrupt" in str(error):
            raise
        return False
    return bare.endswith(bytes([0xFF, _END]))
