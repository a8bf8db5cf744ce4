"""Takes all but the picture out of a JPEG, without compressing it again."""

import re

_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_END, _COMMENT, _JFIF, _ADOBE = 0xD9, 0xFE, 0xE0, 0xEE
_NOTES = {*range(0xE0, 0xF0), _COMMENT}
_COLOUR_NOTES = {(_JFIF, 16), (_ADOBE, 14)}
"""At these lengths they say only how the colours are stored."""
_FRAMES, _FRAMES_IN_A_PDF = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}, {0xC0, 0xC1, 0xC2}


def bare_jpeg(data: bytes) -> bytes | None:
    """No location, thumbnail, comment or attached film. `None` if a PDF cannot hold it as it is."""
    kept, position = [data[:2]], 2
    while found := _MARKER.search(data, position):
        start, kind = found.start(), found[0][1]
        kept.append(data[position:start])
        if kind == _END:
            return b"".join([*kept, found[0]])
        if kind in _FRAMES - _FRAMES_IN_A_PDF:
            break
        length = int.from_bytes(data[start + 2 : start + 4])
        position = start + 2 + length
        if kind not in _NOTES or (kind, length) in _COLOUR_NOTES:
            kept.append(data[start:position])
    return None
