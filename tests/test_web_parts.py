"""The web edition's Python, with no browser."""

import ast
import hashlib
import io
import json
import sys
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from click.testing import CliRunner
from hosting import Host
from paper import Paper, custom_deck, difference, printed
from PIL import Image

import pikprint
from pikprint.drawing import raster
from pikprint.drawing.pictures import svg_painting
from pikprint.files.zips import zipped
from pikprint.web import downloads
from pikprint.web.__main__ import main
from pikprint.web.wanting import Interruption
from pikprint.web.worker import Worker

ONLY_ON_A_COMPUTER = {
    *("click", "flask", "werkzeug", "waitress", "filelock", "platformdirs"),
    *("resvg_py", "pillow_heif"),
}


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(svg_painting, "stand_in", None)  # So that it is put back.
    return Worker()


def call(worker, path, body, report=lambda done, total: True, **query):
    asked = {"method": "POST", "path": path, "query": query, "languages": [], "files": {}}
    sent = body if isinstance(body, bytes) else json.dumps(body).encode()
    head, data = worker.answer(json.dumps(asked), sent, report)
    return json.loads(head), data


def opened(worker, files):
    deck = custom_deck(*(f"face: {name}" for name in files)).encode()
    reply = json.loads(call(worker, "open", zipped(files | {"d.yaml": deck}), name="d.zip")[1])
    return {"deck": {"name": reply["name"], "files": reply["files"]}}


def image_file(colour, kind="PNG"):
    Image.new("RGB", (630, 880), colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def test_every_library_that_the_package_imports_is_in_the_site():
    imported = set()
    for path in Path(pikprint.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", None) or node.names[0].name
                imported.add(name.partition(".")[0])
    imported -= {*sys.stdlib_module_names, *ONLY_ON_A_COMPUTER, *downloads.LIBRARIES, "pikprint"}
    pinned = {name.partition("-")[0] for name in downloads.pinned_wheels()}
    wheels = packages_distributions()
    assert {wheels[name][0].lower().replace("-", "_") for name in imported} - pinned == set()


def test_a_preview_without_pillow_is_the_same_picture(monkeypatch):
    def preview():
        image = raster.render_to_width(printed().data, 0, 301).crop((7, 5, 290, 400))
        return Image.open(io.BytesIO(raster.as_jpeg(image)))

    wanted = raster.render_to_width(printed().data, 0, 301).crop((7, 5, 290, 400))
    monkeypatch.setattr(raster, "_has_pillow", lambda: False)
    assert preview().format == "PNG" and difference(preview(), wanted) < 1


def test_all_svgs_are_asked_for_at_once_made_safe_and_a_build_with_gaps_is_not_kept(worker):
    svg = '<svg viewBox="0 0 63 88" id="%s"><image href="https://example.org/a.png"/>%s</svg>'
    files = {"a.svg": (svg % ("a", "")).encode(), "b.svg": (svg % ("b", "<text>b</text>")).encode()}
    order = opened(worker, files)
    drawings = call(worker, "pdf", order)[0]["wants"]["drawings"]
    assert ["@font-face" in one["style"] for one in drawings.values()] == [False, True]
    for (key, one), colour in zip(drawings.items(), ("red", "blue"), strict=True):
        assert "example.org" not in one["svg"] and one["width"] == round(63 / 25.4 * 600)
        worker.painter.painted[key] = image_file(colour)
    assert len(Paper(call(worker, "pdf", order)[1]).images()) == 2
    assert b"linked pictures" in call(worker, "summary", order)[1]


def test_the_browser_decodes_a_webp_and_the_user_gets_the_original_back(worker):
    webp = image_file("red", "WEBP")
    order, digest = opened(worker, {"a.webp": webp}), hashlib.sha256(webp).hexdigest()
    assert call(worker, "pdf", order)[0] == {"wants": {"decodings": {digest: "image/png"}}}
    worker.uploads.take_decoded(digest, image_file("blue"))
    colours = Paper(call(worker, "pdf", order)[1]).picture(0).getcolors(10**7)
    assert (0, 0, 255) in [colour for count, colour in colours if count > 10_000]
    assert zipfile.ZipFile(io.BytesIO(call(worker, "save", order)[1])).read("a.webp") == webp


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_scan_keeps_its_resolution_and_a_photo_gets_its_colours(worker, kind):
    def read(dpi):
        Image.new("RGB", (9, 9)).save(file := io.BytesIO(), kind, dpi=(dpi, dpi), icc_profile=b"P3")
        return worker.uploads.read(worker.uploads.add(file.getvalue())) == file.getvalue()

    worker.uploads.path = "scan-find"
    assert read(300)
    with pytest.raises(Interruption):
        read(72)


def test_work_that_is_no_longer_wanted_stops_and_spoils_nothing(worker):
    assert call(worker, "pdf", {}, lambda done, total: done < total / 2) == ({}, b"")
    assert call(worker, "pdf", {})[1] == printed().data


def test_picture_libraries_are_taken_only_with_the_pinned_hash(here):
    names = list(downloads.LIBRARIES.values())
    entries = {
        name: {"file_name": f"{name}.whl", "sha256": hashlib.sha256(name.encode()).hexdigest()}
        for name in names
    }
    lock, mirror, cache = {"packages": entries}, here / "mirror", here / "cache"
    for folder in (mirror, cache):
        folder.mkdir()
    (mirror / "pillow.whl").write_bytes(b"pillow")
    with Host(mirror) as host:
        found, why = downloads.libraries(host.address, lock, cache)
    assert list(found) == ["pillow"] and "numpy.whl" in why
    (mirror / "numpy.whl").write_bytes(b"something else")
    with pytest.raises(downloads.BuildError, match=r"numpy\.whl.*hash"):
        downloads.libraries(str(mirror), lock, cache)
    assert [path.name for path in cache.iterdir()] == ["pillow.whl"]


def test_a_folder_of_other_files_is_left_alone(here, write):
    write("mine", "index.html")
    result = CliRunner().invoke(main, [".", "--pictures", "none"])
    assert result.exit_code == 1 and "left as it is" in result.output
    assert [path.read_text() for path in here.iterdir()] == ["mine"]
