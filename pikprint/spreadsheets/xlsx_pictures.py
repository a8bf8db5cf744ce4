"""An xlsx file's pictures: over cells, as Google Sheets exports all of its own; or in them."""

import base64
import math
import re
from contextlib import suppress
from functools import cached_property
from xml.etree.ElementTree import Element

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import YES, Archive, attribute, local_name
from pikprint.spreadsheets.cells import Cell, CellPicture
from pikprint.spreadsheets.grid import Grid
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.ruler import Ruler

_POINT, _DEGREE, _WHOLE = 12_700, 60_000, 100_000
"""In DrawingML's units."""
_WPS_FORMULA = re.compile(r'=?(?:_xlfn\.)?DISPIMG\("([^"]+)"')
_WPS_PART = "xl/cellimages.xml"
_MISSING = Cell("", problem=cell_problems.NO_PICTURE)


def _as_shown(picture: CellPicture, element: Element, size: Element | None) -> CellPicture:
    """An SVG round it crops, flips and turns it as the sheet does."""
    crop, shape = element.find(".//{*}srcRect"), element.find(".//{*}xfrm")
    left, top, right, bottom = (
        int(crop.get(side, 0)) / _WHOLE if crop is not None else 0 for side in "ltrb"
    )
    settings = {} if shape is None else shape.attrib
    turn = int(settings.get("rot", 0)) / _DEGREE
    across, down = (-1 if settings.get(flip) in YES else 1 for flip in ("flipH", "flipV"))
    own_size = None if shape is None else shape.find("{*}ext")
    size = size if own_size is None or own_size.get("cx") == "0" else own_size
    if size is None or not any((left, top, right, bottom, turn, across < 0, down < 0)):
        return picture
    width, height = (int(size.attrib[side]) / _POINT for side in ("cx", "cy"))
    whole_width, whole_height = width / (1 - left - right), height / (1 - top - bottom)
    cos, sin = (abs(ratio(math.radians(turn))) for ratio in (math.cos, math.sin))
    wide, high = width * cos + height * sin, width * sin + height * cos
    kind = picture.name.rpartition(".")[2].replace("jpg", "jpeg").replace("svg", "svg+xml")
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide:f} {high:f}">'
        f'<clipPath id="kept"><rect width="{width:f}" height="{height:f}"/></clipPath>'
        f'<g clip-path="url(#kept)" transform="translate({wide / 2:f} {high / 2:f}) '
        f'rotate({turn:f}) scale({across} {down}) translate({-width / 2:f} {-height / 2:f})">'
        f'<image x="{-left * whole_width:f}" y="{-top * whole_height:f}" width="{whole_width:f}" '
        f'height="{whole_height:f}" preserveAspectRatio="none" href="data:image/{kind};base64,'
    )
    encoded = base64.b64encode(picture.data or b"")
    return CellPicture("picture.svg", svg.encode() + encoded + b'"/></g></svg>')


def _corner(marker: Element, name: str) -> tuple[int, float]:
    index, offset = (int(marker.findtext(f"{{*}}{part}", "0")) for part in (name, f"{name}Off"))
    return index, offset / _POINT


def _along(anchor: Element, ruler: Ruler, name: str, axis: str) -> int | None:
    """The `row` or the `col` of a drawing. One in a filtered row has no height, and gets none."""
    start, end, size = (anchor.find(f"{{*}}{part}") for part in ("from", "to", "ext"))
    length = 0 if size is None else int(size.attrib[f"c{axis}"]) / _POINT
    if start is None:
        offset = int(anchor.findall("{*}pos")[0].attrib[axis]) / _POINT
        return ruler.holding(None, offset, length)
    index, offset = _corner(start, name)
    if end is not None:
        last, reach = _corner(end, name)
        if last == index:
            return index if reach != offset else None
        length = ruler.start_of(last) + reach - ruler.start_of(index) - offset
    return ruler.holding(index, offset, length)


class WorkbookPictures:
    """`parts` are the workbook's, by their kinds."""

    def __init__(self, archive: Archive, parts: dict[str, str], tally: Tally) -> None:
        self.archive, self.tally = archive, tally
        self.parts = {kind.lower(): path for kind, path in parts.items()}

    def _cell(self, element: Element, paths: dict[str, str], size: Element | None = None) -> Cell:
        """Of a `pic`. Beside an SVG, Excel keeps a rough copy for older programs."""
        blips = [*element.iterfind(".//{*}svgBlip"), *element.iterfind(".//{*}blip")]
        found = (self.archive.picture(paths.get(attribute(blip, "embed"), "")) for blip in blips)
        if not (picture := next(filter(None, found), None)):
            return _MISSING
        if (shown := _as_shown(picture, element, size)) is not picture:
            self.tally.add_bytes(len(shown.data or b""))
        return Cell("", pictures=(shown,))

    def lay_over(self, grid: Grid, drawing: str) -> None:
        paths, rows, columns = self.archive.paths(drawing), grid.heights, grid.widths
        for anchor in self.archive.tree(drawing).iter():
            name = anchor.find(".//{*}cNvPr") if anchor.tag.endswith("Anchor") else None
            if name is None or name.get("hidden") in YES:
                continue
            row, column = _along(anchor, rows, "row", "y"), _along(anchor, columns, "col", "x")
            if row is None or column is None:
                continue
            for element in anchor.iter():
                if (kind := local_name(element.tag)) == "pic":
                    cell = self._cell(element, paths, anchor.find("{*}ext"))
                    grid.floating.append((row + 1, column, cell))
                elif kind in ("sp", "graphicFrame"):
                    grid.floating.append((row + 1, column, Cell("", problem=cell_problems.DRAWING)))

    @cached_property
    def _rich_values(self) -> dict[str, str]:
        """The path of each picture that Excel has placed in a cell, by the cell's `vm`."""
        found: dict[str, str] = {}
        kinds = ("sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel")
        if not all(kind in self.parts for kind in kinds):
            return found
        metadata, values, structures, links = (self.archive.tree(self.parts[k]) for k in kinds)
        paths = self.archive.paths(self.parts["richvaluerel"])
        indexes = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            with suppress(LookupError, ValueError):  # Another kind of value, such as a place.
                index = int(record.attrib["v"])
                value = values[int(indexes[index].attrib["i"]) if indexes else index]
                keys = [key.get("n") for key in structures[int(value.attrib["s"])]]
                link = value.findall("{*}v")[keys.index("_rvRel:LocalImageIdentifier")].text
                found[str(number)] = paths[attribute(links[int(link or "")], "id")]
        return found

    def placed(self, number: str) -> Cell:
        picture = self.archive.picture(self._rich_values.get(number, ""))
        return Cell("", pictures=(picture,)) if picture else _MISSING

    @cached_property
    def _wps(self) -> dict[str, Cell]:
        if _WPS_PART not in self.archive:
            return {}
        paths = self.archive.paths(_WPS_PART)
        return {
            name.get("name", ""): self._cell(element, paths)
            for element in self.archive.tree(_WPS_PART)
            for name in element.iterfind(".//{*}cNvPr")
        }

    def of_formula(self, formula: str) -> Cell | None:
        """WPS Office places a picture with a formula. `IMAGE` only links to one on the web."""
        if found := _WPS_FORMULA.match(formula):
            return self._wps.get(found[1], _MISSING)
        return _MISSING if re.match(r'(?:_xlfn\.|.*DUMMYFUNCTION\(")?IMAGE\(', formula) else None
