"""Takes out of a picture's file whatever says who made it, where or when. No pixel changes."""

import io
import zlib
from collections.abc import Iterator
from typing import Literal
from xml.etree import ElementTree

from PIL import ExifTags, Image

from pikprint.cards import Asset
from pikprint.drawing.pictures.decoding import JPEGS, opened, orientation
from pikprint.drawing.pictures.jpeg import bare_jpeg
from pikprint.drawing.pictures.svg import explained
from pikprint.drawing.pictures.svg_source import SVG, data_in, is_xml
from pikprint.drawing.rendering import Encoded

_EXIF = b"Exif\0\0"
_PNG_KEPT = b"IHDR PLTE tRNS IDAT IEND iCCP sRGB gAMA cHRM cICP pHYs".split()
_WEBP_KEPT = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"]
_WEBP_EXIF, _WEBP_XMP = 0x08, 0x04
_HEIF_KEPT = (b"ftyp", b"meta", b"mdat", b"moov")
_PREFIXES = {"http://www.w3.org/1999/xlink": "xlink", "http://www.w3.org/XML/1998/namespace": "xml"}


def _only_the_turn(turn: int) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = turn
    return exif.tobytes()


def _jpeg(bare: bytes, turn: int) -> bytes:
    if turn == 1:
        return bare
    exif, start = _only_the_turn(turn), 20 if bare[6:10] == b"JFIF" else 2
    return bare[:start] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif + bare[start:]


def _number(file: io.BytesIO, length: int, order: Literal["big", "little"] = "big") -> int:
    return int.from_bytes(file.read(length), order)


def _png(data: bytes, turn: int) -> bytes:
    file, kept, kind = io.BytesIO(data[8:]), [data[:8]], b""
    while kind != b"IEND" and (length := file.read(4)):
        chunk = file.read(int.from_bytes(length) + 8)
        kept += [length + chunk] * ((kind := chunk[:4]) in _PNG_KEPT)
    if turn != 1:
        exif = b"eXIf" + _only_the_turn(turn).removeprefix(_EXIF)
        kept.insert(2, (len(exif) - 4).to_bytes(4) + exif + zlib.crc32(exif).to_bytes(4))
    return b"".join(kept)


def _webp(data: bytes, turn: int) -> bytes:
    file, body = io.BytesIO(data[12 : 8 + int.from_bytes(data[4:8], "little")]), bytearray(b"WEBP")
    while kind := file.read(4):
        length = _number(file, 4, "little")
        chunk = kind + length.to_bytes(4, "little") + file.read(length + length % 2)
        body += chunk if kind in _WEBP_KEPT else b""
    if body[4:8] == b"VP8X":
        body[12] &= ~(_WEBP_XMP | (_WEBP_EXIF if turn == 1 else 0))
    if turn != 1:
        exif = _only_the_turn(turn).removeprefix(_EXIF)
        body += b"EXIF" + len(exif).to_bytes(4, "little") + exif
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def _boxes(data: bytes, start: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """Each one's kind, and where its contents start and end (ISO 14496-12)."""
    while start + 8 <= end:
        size, head = int.from_bytes(data[start : start + 4]), 8
        if size == 1:
            size, head = int.from_bytes(data[start + 8 : start + 16]), 16
        stop = min(end, start + max(size, head)) if size else end
        yield data[start + 4 : start + 8], start + head, stop
        start = stop


def _extents(table: bytes, own_data: int) -> Iterator[tuple[int, int, int]]:
    """From an `iloc` box: an item's number, and the start and length of each of its pieces."""
    file, version = io.BytesIO(table[6:]), table[0]
    (offsets, lengths), (bases, indexes) = divmod(table[4], 16), divmod(table[5], 16)
    width = 2 if version < 2 else 4
    for _ in range(_number(file, width)):
        item, is_inside = _number(file, width), version and _number(file, 2) & 1
        file.read(2)
        base = _number(file, bases) + (own_data if is_inside else 0)
        for _ in range(_number(file, 2)):
            file.read(indexes if version else 0)
            yield item, base + _number(file, offsets), _number(file, lengths)


def _heif(data: bytes) -> bytes:
    """HEIC and AVIF. Their parts point to one another, so the notes are blanked where they lie."""
    clean, parts = bytearray(data), {}
    for kind, start, end in _boxes(data, 0, len(data)):
        if kind == b"meta":
            parts = {kind: span for kind, *span in _boxes(data, start + 4, end)}
        elif kind not in _HEIF_KEPT:  # Such as a film of the moment.
            clean[start:end] = bytes(end - start)
    start, end = parts[b"iinf"]
    blanks = {}
    for _, entry, _ in _boxes(data, start + (8 if data[start] else 6), end):
        kind_at = entry + (8 if data[entry] == 2 else 10)
        item, kind = int.from_bytes(data[entry + 4 : kind_at - 2]), data[kind_at : kind_at + 4]
        if kind in (b"Exif", b"mime", b"uri "):
            blanks[item] = b"\0\0\0\0MM\0*\0\0\0\x08" if kind == b"Exif" else b""
    table = data[slice(*parts[b"iloc"])]
    for item, start, length in _extents(table, parts.get(b"idat", [0])[0]):
        if item in blanks and start + length <= len(data):
            clean[start : start + length] = blanks[item].ljust(length, b"\0")[:length]
    return bytes(clean)


def _saved_anew(image: Image.Image, kind: str) -> bytes:
    """As it prints: its first page."""
    plain, file = image.copy(), io.BytesIO()
    kept = {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
    plain.info = {}
    plain.save(file, kind, **kept, **({"compression": "tiff_lzw"} if kind == "TIFF" else {}))
    return file.getvalue()


def _svg(asset: Asset, data: bytes) -> bytes:
    """Drawing programs note the author, and the file's folder, in namespaces of their own."""
    root = ElementTree.fromstring(data.lstrip())
    root.attrib.pop("content", None)  # draw.io's whole diagram, with its other pages.
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        for child in list(element):
            name = child.tag.removeprefix(f"{{{SVG}}}")
            if name in ("metadata", "title", "desc", "foreignObject", "script") or "{" in name:
                tail = child.tail
                child.clear()
                child.tag, child.tail = "desc", tail
        attributes, element.attrib = element.attrib, {}
        for key, value in attributes.items():
            space, _, name = key.lstrip("{").rpartition("}")
            if name == "href" and value.strip().startswith("data:") and (inner := data_in(value)):
                kind = value.strip()[5:].partition(",")[0].partition(";")[0]
                value = Encoded(without_metadata(asset, inner), kind).as_address()
            if not space or space in _PREFIXES:
                element.set(f"{_PREFIXES[space]}:{name}" if space else name, value)
    root.attrib |= {"xmlns": SVG, "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    return ElementTree.tostring(root, encoding="unicode").encode()


def without_metadata(asset: Asset, data: bytes) -> bytes:
    """`data` is the asset's, or that of a picture inside it. Its turn and its profile stay."""
    if is_xml(data):
        with explained(asset):
            return _svg(asset, data)
    with opened(asset, data, strictly=False) as image:
        if data[4:8] == b"ftyp":
            return _heif(data)
        if image.format in JPEGS and (bare := bare_jpeg(data, profile=True)):
            return _jpeg(bare, orientation(image))
        if image.format in ("PNG", "WEBP"):
            return (_png if image.format == "PNG" else _webp)(data, orientation(image))
        return _saved_anew(image, "PNG" if image.format in JPEGS else str(image.format))
