"""The studio's server, over a real socket on this machine."""

import http.client
import io
import json
import os
import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from paper import Paper, custom_deck
from PIL import Image

import pikprint
from pikprint.files.zips import zipped
from pikprint.kit import editing
from pikprint.studio.app import MOST_UPLOAD
from pikprint.studio.caches import Cache


@pytest.fixture
def call(studio):
    def call(path, body=None, status=200, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", studio.effective_port)
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request(
            "GET" if body is None else "POST",
            path,
            sent,
            {k.replace("_", "-"): v for k, v in headers.items()},
        )
        response = connection.getresponse()
        response.data = response.read()
        connection.close()
        assert response.status == status, response.data[:500]
        return json.loads(response.data) if "json" in response.headers["Content-Type"] else response

    return call


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (630, 880), colour).save(file, "PNG")
    return file.getvalue()


def test_foreign_hosts_and_origins_are_refused(call, studio):
    port = int(studio.effective_port)
    call("/", Host=f"localhost:{port}")
    for host in ("example.com", f"example.com:{port}", f"127.0.0.1.example.com:{port}"):
        call("/", status=403, Host=host)
    for origin in ("http://example.com", "null", f"http://127.0.0.1:{port + 1}"):
        call("/api/pdf", {}, 403, Origin=origin)
    call("/api/pdf", {}, Origin=f"http://127.0.0.1:{port}")


def test_twenty_requests_at_once_each_get_their_own_result(call):
    choices = [
        {"only": f"{n}:red", "lang": lang, "ink": ink}
        for n in range(1, 6)
        for lang in ("hu", "ru")
        for ink in ("low", "colour")
    ]

    def fetch(options):
        order = {"options": options, "part": "reprint"}
        return call("/api/preview", order)["image"], call("/api/pdf", order).data

    with ThreadPoolExecutor(20) as pool:
        together = list(pool.map(fetch, choices))
    assert together == list(map(fetch, choices))
    assert [pdf for _, pdf in together] == [
        pikprint.build("pik", pikprint.Options(**one)).files[0].data for one in choices
    ]
    assert len({image for image, _ in together}) == 20


def test_the_zip_has_the_command_lines_bytes(call):
    order = {
        "options": {"pupils": "7", "level": "2"},
        "parts": ["cards", "box", "booklet", "worksheets", "answers"],
    }
    archive = zipfile.ZipFile(io.BytesIO(call("/api/zip", order).data))
    files = pikprint.build("pik", pikprint.Options(pupils=7, parts="cards,box,booklet")).files
    files += pikprint.worksheets("pik", level=2).files
    assert {name: archive.read(name) for name in archive.namelist()} == {
        file.name: file.data for file in files
    }


@pytest.mark.parametrize(
    "key", ["cards: [{image: %s.png}]", "cards: %s.csv", "language: %s.yaml", "font: %s.png"]
)
def test_an_uploaded_deck_reaches_only_its_own_files(call, write, here, key):
    for kind in ("png", "csv", "yaml"):
        write(png("red"), f"secret.{kind}")
    for path in ("secret", f"{here.as_posix()}/secret", "../secret"):
        text = f"game: custom\n{key % path}\n" + "cards: [{title: a}]" * ("cards" not in key)
        assert (
            "there is no file"
            in call("/api/open?name=a.yaml", text.encode(), 422)["problems"][0]["message"]
        )


def test_an_order_cannot_name_a_file_on_disk(call, write, changed):
    write("7", "pile.txt")
    call("/api/pdf", {"deck": {"name": changed("pik")}}, 422)
    call("/api/pdf", {"options": {"lang": write("language: it", "it.yaml")}}, 422)
    call("/api/pdf", {"options": {"only": "@pile.txt"}, "part": "reprint"}, 422)


def test_upload_limits(call):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("a.yaml", bytes(MOST_UPLOAD + 1))
    assert (
        "600 MB" in call("/api/open?name=a.zip", packed.getvalue(), 422)["problems"][0]["message"]
    )
    call("/api/files", b"", 413, Content_Length=str(MOST_UPLOAD + 1))
    call("/api/open?name=a.zip", b"not a zip", 422)


def test_a_zipped_folder_opens_and_its_name_stays_text(call):
    files = {
        'my/a"<b>\r\nő.yaml': custom_deck("face: Art/a.png").encode(),
        "my/art/a.png": png("red"),
        "__MACOSX/my/._a.yaml": b"",
    }
    opened = call("/api/open?name=a.zip", zipped(files))
    response = call("/api/pdf", {"deck": {"name": opened["name"], "files": opened["files"]}})
    assert "filename*=UTF-8''a_b_%C5%91-cards-en.pdf" in response.headers["Content-Disposition"]
    assert Paper(response.data).images() == [(630, 880)]


@pytest.mark.parametrize("game", ["pik", "pi-32", "times-tables"])
def test_edits_keep_the_rest_of_the_deck(call, write, game):
    picture = call("/api/files?name=a.png", png("red"))
    suit = {"pik": "red", "pi-32": "7", "times-tables": "blue"}[game]
    edits = {
        "settings": {"title": "no: #1"},
        "colours": {suit: {"motif": "fish"}},
        "pictures": {"1": {"image": picture["name"]}},
    }
    saved = call(
        "/api/save",
        {"deck": {"name": game, "files": {picture["name"]: picture["digest"]}, **edits}},
    )
    zipfile.ZipFile(io.BytesIO(saved.data)).extractall()
    deck, original = pikprint.load_deck(f"my-{game}.yaml"), pikprint.load_deck(game)
    assert (deck.title, deck.rules, deck.suits[suit].motif) == ("no: #1", original.rules, "fish")
    assert [a == b for a, b in zip(deck.cards, original.cards, strict=True)] == [
        n != 1 for n in range(len(deck.cards))
    ]
    assert [s.background for s in deck.suits.values() if s is deck.suits[suit]] == [
        original.suits[suit].background
    ]


@pytest.mark.parametrize(
    ("order", "field"),
    [
        ({"options": {"pupils": "many"}}, "pupils"),
        ({"options": {"size": "9x"}}, "size"),
        ({"deck": {"settings": {"title": "क"}}}, "title"),
        ({"deck": {"settings": {"title": "long " * 100}}}, "title"),
        ({"deck": {"colours": {"red": {"background": "nope"}}}}, "colours"),
    ],
)
def test_a_problem_names_its_field(call, order, field):
    assert [problem["field"] for problem in call("/api/preview", order, 422)["problems"]] == [field]


@pytest.mark.parametrize("typed", ["8.", " 8 fő"])
def test_a_count_as_people_write_it(call, typed):
    assert call("/api/preview", {"options": {"pupils": typed}})["sheets"] == 16


@pytest.mark.parametrize("body", [b"", b"[]", b'{"sheet": -1}', b'{"options": {"have": "x"}}'])
def test_a_malformed_order(call, body):
    assert call("/api/preview", body, 400)["problems"]


def test_a_cache_forgets_what_was_used_longest_ago():
    kept = Cache(300_000, lambda item: 100_000)
    for number in range(100):
        kept.put(str(number), number)
        kept.get("0")
    assert [n for n in range(100) if kept.get(str(n)) is not None] == [0, 98, 99]


def test_a_port_in_use(run, studio):
    assert "cannot use port" in run(f"studio --port {studio.effective_port} --no-browser", 2).stderr


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to just one process on Windows")
def test_ctrl_c_leaves_no_temporary_files(here):
    (here / "tmp").mkdir()
    start = (
        "import signal as s, pikprint.cli as c; s.signal(s.SIGINT, s.default_int_handler); c.main()"
    )
    command = [sys.executable, "-c", start, "studio", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(here / "tmp")}
    ) as server:
        connection = http.client.HTTPConnection(server.stdout.readline().decode().split("/")[2])
        connection.request("POST", "/api/files", bytes(5_000_000))
        assert connection.getresponse().status == 200
        connection.close()
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0
    assert list((here / "tmp").iterdir()) == []


def test_a_problem_names_a_card_in_the_pages_language(call):
    order = {"speak": "hu", "deck": {"settings": {"title": "long " * 100}}}
    (problem,) = call("/api/preview", order, 422)["problems"]
    assert "1 piros" in problem["message"]


def test_the_deck_is_not_read_again_for_each_row_that_is_wrong(call, monkeypatch):
    reads, read_tree = [], editing.read_tree
    monkeypatch.setattr(editing, "read_tree", lambda *given: reads.append(1) or read_tree(*given))
    rows = [{"title": "cat", "count": f"some {number}"} for number in range(30)]
    found = call("/api/deck", {"deck": {"name": "cards", "rows": rows}}, 422)["problems"]
    assert [one["row"] for one in found] == list(range(30))
    assert len(reads) <= 2
