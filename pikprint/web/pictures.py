"""What the browser does for pictures: it draws SVG, and decodes what Pillow there cannot."""

import base64
import hashlib
from collections.abc import Sequence

from pikprint.drawing.fonts.families import Family
from pikprint.drawing.pictures.svg_painting import Unpainted
from pikprint.messages import tr
from pikprint.studio.caches import Uploads
from pikprint.web.wanting import Interruption, Wants

_HEAD = 300_000
"""A colour profile starts within so many bytes."""
_SCREEN_DPI = 99
_SRGB = (b"sRGB", "sRGB".encode("utf-16-be"))


def _font_face(family: Family, bold: bool) -> str:
    data = base64.b64encode(family.file(bold).read_bytes()).decode()
    return (
        f"@font-face{{font-family:{family.name};font-weight:{'bold' if bold else 'normal'};"
        f"font-display:swap;src:url(data:font/ttf;base64,{data})}}"
    )


def _font_rules(families: Sequence[Family]) -> str:
    """A picture can load no font, so it gets them inside it."""
    faces = [_font_face(one, bold) for one in families for bold in sorted({False, one.has_bold})]
    names = ",".join(family.name for family in families)
    return "".join(faces) + f"*{{font-family:{names}!important}}" if faces else ""


class BrowserPainter:
    """Notes every SVG of a call, so that one more try is enough however many there are."""

    def __init__(self, wants: Wants) -> None:
        self._wants = wants
        self.painted: dict[str, bytes] = {}
        """Empty for one that the browser could not draw."""

    def __call__(self, svg: str, width: int, families: Sequence[Family]) -> bytes:
        key = f"{hashlib.sha256(svg.encode()).hexdigest()} {width}"
        if key not in self.painted:
            drawing = {"svg": svg, "width": width, "style": _font_rules(families)}
            self._wants.note("drawings", key, drawing)
            raise Unpainted
        if not self.painted[key]:
            raise ValueError(tr("the browser cannot draw it"))
        return self.painted[key]


def decoded_as(data: bytes) -> str | None:
    """The type to turn a picture into, if it has a colour profile or is of a newer format."""
    head = data[:_HEAD]
    if head.startswith(b"\xff\xd8"):
        profile = head.partition(b"ICC_PROFILE\0")[2]
        return "image/jpeg" if profile and not any(name in profile for name in _SRGB) else None
    if head.startswith(b"\x89PNG"):
        return "image/png" if b"iCCP" in head.partition(b"IDAT")[0] else None
    if head[4:8] == b"ftyp":  # AVIF may have clear parts. The others are HEIC photos.
        return "image/png" if head[8:11] == b"avi" else "image/jpeg"
    return "image/png" if head[:4] + head[8:12] == b"RIFFWEBP" else None


def states_resolution(data: bytes) -> bool:
    """As a scanner's file does. A phone states 72 dpi, or nothing."""
    if data[6:11] == b"JFIF\0":
        dpi = int.from_bytes(data[14:16]) * {b"\1": 1, b"\2": 2.54}.get(data[13:14], 0)
    else:
        dpi = int.from_bytes(data[:_HEAD].partition(b"IDAT")[0].partition(b"pHYs")[2][:4]) * 0.0254
    return dpi > _SCREEN_DPI


class BrowserUploads(Uploads):
    """Gives such pictures as the browser has decoded them: upright, and in sRGB."""

    def __init__(self, wants: Wants) -> None:
        super().__init__()
        self._wants = wants
        self._undecoded: dict[str, str] = {}
        self._decoded: dict[str, str] = {}
        self.path = ""
        """Of the call in hand."""

    def add(self, data: bytes) -> str:
        digest = super().add(data)
        if digest not in self._decoded and (kind := decoded_as(data)):
            self._undecoded[digest] = kind
        return digest

    def original(self, digest: str) -> bytes:
        return super().read(digest)

    def take_decoded(self, digest: str, data: bytes) -> None:
        """With no `data` the browser has failed, and Pillow may try."""
        del self._undecoded[digest]
        self._decoded[digest] = super().add(data) if data else digest

    def read(self, digest: str) -> bytes:
        data = self.original(digest)
        hands_back = self.path == "save" or self.path.startswith("files/")
        # Decoding would lose the resolution, which tells how large the scanned cards are.
        if hands_back or (self.path.startswith("scan") and states_resolution(data)):
            return data
        if digest in self._undecoded:
            for one, kind in self._undecoded.items():
                self._wants.note("decodings", one, kind)
            raise Interruption
        return self.original(self._decoded[digest]) if digest in self._decoded else data
