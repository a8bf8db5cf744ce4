"""The web edition's Python, with no browser."""

import hashlib
import io
import json

import pytest
from click.testing import CliRunner
from hosting import Host
from paper import custom_deck, difference, printed
from PIL import Image
from web_site import with_red_for_blue

from pikprint.drawing import raster
from pikprint.drawing.pictures.profiles import in_srgb
from pikprint.web import downloads
from pikprint.web.__main__ import main
from pikprint.web.pinning import wanted_libraries
from pikprint.web.worker import Worker


@pytest.fixture
def worker(here):
    return Worker(str(here / "kept"))


def call(worker, path, body=None, files=(), report=lambda done, total: True, **query):
    method, sent = ("POST", json.dumps(body).encode()) if body else ("GET", b"")
    asked = {"method": method, "path": path, "query": query, "body": sent, "files": files}
    return worker.answer(asked, report)


def test_python_sees_the_stores_files_and_gives_back_only_what_it_has_changed(worker):
    def shelf(files=()):
        return [
            one["id"] for one in json.loads(call(worker, "shelf", files=files)["body"])["decks"]
        ]

    deck = custom_deck("title: dog").encode()
    assert shelf([("decks/a/a.yaml", 2000, deck), ("decks/b/b.yaml", 1000, b"")]) == ["a", "b"]
    ((path, _, data),) = call(worker, "change", {"set": {"title": "Pets"}}, deck="a")["files"]
    assert path == "decks/a/a.yaml" and b"Pets" in data
    assert shelf([("decks/b/b.yaml", 0)]) == ["a"]
    assert call(worker, "delete", {"all": 0}, deck="a")["files"] == [(path, 0, None)]


def test_the_pinned_wheels_are_the_libraries_that_the_package_needs():
    pinned = {name.partition("-")[0] for name in downloads.pinned_wheels()}
    assert pinned == wanted_libraries(), "run `python -m pikprint.web.pinning`"


def test_a_preview_without_pillow_is_the_same_picture(monkeypatch):
    def preview():
        image = raster.render_to_width(printed().data, 0, 301).crop((7, 5, 290, 400))
        return Image.open(io.BytesIO(raster.for_screen(image)))

    wanted = raster.render_to_width(printed().data, 0, 301).crop((7, 5, 290, 400))
    monkeypatch.setattr(raster, "_has_pillow", lambda: False)
    assert preview().format == "PNG" and difference(preview(), wanted) < 1


@pytest.mark.parametrize("name", ["sRGB", "swap"])
def test_colours_follow_a_profile_whatever_it_is_called(name):
    image = Image.new("RGBA", (700, 700), (200, 101, 33, 128))
    red, green, blue, alpha = in_srgb(image, with_red_for_blue(name)).getpixel((9, 9))
    assert (red, green, blue, alpha) == pytest.approx((33, 101, 200, 128), abs=1)


def test_work_that_is_no_longer_wanted_stops_and_spoils_nothing(worker):
    given_up = call(worker, "download", report=lambda done, total: done < total / 2, deck="pik")
    assert "status" not in given_up
    assert call(worker, "download", deck="pik")["body"] == printed().data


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
    assert found == [cache / "pillow.whl"] and "numpy.whl" in why
    (mirror / "numpy.whl").write_bytes(b"something else")
    with pytest.raises(downloads.BuildError, match=r"numpy\.whl.*hash"):
        downloads.libraries(str(mirror), lock, cache)
    assert [path.name for path in cache.iterdir()] == ["pillow.whl"]


def test_a_folder_of_other_files_is_left_alone(here, write):
    write("mine", "index.html")
    result = CliRunner().invoke(main, [".", "--pictures", "none"])
    assert result.exit_code == 1 and "left as it is" in result.output
    assert [path.read_text() for path in here.iterdir()] == ["mine"]
