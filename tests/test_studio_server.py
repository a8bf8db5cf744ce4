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
from asking import Asker, png
from paper import custom_deck

import pikprint
from pikprint.files.zips import zipped
from pikprint.studio.app import MOST_UPLOAD
from pikprint.studio.caches import Cache


@pytest.fixture
def call(studio, restart):
    def call(path, body=None, status=200, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", studio.effective_port)
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, sent, named)
        response = connection.getresponse()
        response.data = response.read()
        connection.close()
        assert response.status == status, response.data[:500]
        return json.loads(response.data) if "json" in response.headers["Content-Type"] else response

    return call


def test_it_listens_on_this_computer_alone(studio):
    assert studio.effective_host == "127.0.0.1"


def test_another_site_can_neither_read_nor_change_a_deck(call, studio, here):
    port = int(studio.effective_port)
    call("/", Host=f"localhost:{port}")
    call("/api/copy?deck=pik", {}, Origin=f"http://127.0.0.1:{port}", Sec_Fetch_Site="same-origin")
    strangers = [{"Host": host} for host in ("example.com", f"127.0.0.1.example.com:{port}")]
    strangers += [{"Origin": one} for one in ("http://example.com", "null", "http://127.0.0.1:1")]
    strangers += [{"Sec_Fetch_Site": site} for site in ("cross-site", "same-site")]
    for headers in strangers:
        call("/api/delete?deck=my-pik", {}, 403, **headers)
        call("/api/save?deck=my-pik", status=403, **headers)
    call("/api/delete?deck=my-pik", status=405)
    assert (here / "config/decks/my-pik/pik.yaml").is_file()
    call("/", Sec_Fetch_Site="cross-site")  # A link to the studio still opens it.


def test_a_decks_name_reaches_nothing_outside_the_studios_folder(here, write):
    ask, outside = Asker(), here / "config/outside"
    ask("copy", {}, deck="pik")
    outside.mkdir()
    (outside / "deck.yaml").write_text(custom_deck("title: secret"))
    for name in ("../outside", "..\\outside", str(outside), "..", ".", "my-pik/..", "my-pik/../.."):
        ask("deck", status=422, deck=name)
        ask.change(name, 422, set={"title": "x"})
        ask("scan-save", {}, 422, deck=name)
        ask("delete", {}, deck=name)
    assert [one.name for one in outside.iterdir()] == ["deck.yaml"]
    assert [one["id"] for one in ask("shelf")["decks"]] == ["my-pik"]


@pytest.mark.parametrize("path", ["../out.png", "a/../../out.png", "{here}/out.png", "..\\out.png"])
def test_nothing_is_written_outside_a_decks_folder(here, path):
    ask, path = Asker(), path.format(here=here.as_posix())
    deck, picture = ask.paste("cat\ndog"), ask.upload(path, png("red"))
    ask.change(deck["id"], add={"pictures": [picture]})
    undo = ask("change", {"set": {"title": "x"}, "undoable": True}, deck=deck["id"])["undo"]
    ask("undo", undo | {"files": {path: picture["digest"]}}, 422, deck=deck["id"])
    packed = zipped({"a.yaml": custom_deck(f"image: '{path}'").encode(), path: png("red")})
    ask.open("a.zip", packed, 422)
    ask.paste("cat", title=path)
    assert list(here.rglob("out.png")) == [here / "config/decks/words/pictures/out.png"]
    assert sorted(one.name for one in (here / "config").iterdir() if one.is_dir()) == ["decks"]


@pytest.mark.parametrize(
    "key", ["cards: [{image: %s.png}]", "cards: %s.csv", "language: %s.yaml", "font: %s.png"]
)
def test_an_uploaded_deck_reaches_only_its_own_files(write, here, key):
    ask = Asker()
    for kind in ("png", "csv", "yaml"):
        write(png("red"), f"secret.{kind}")
    for path in ("secret", f"{here.as_posix()}/secret", "../../../secret"):
        text = f"game: custom\n{key % path}\n" + "cards: [{title: a}]" * ("cards" not in key)
        if "image" in key:  # It opens, and waits for its picture.
            deck = ask.open("a.yaml", text.encode())["deck"]["id"]
            problems = ask("download", status=422, deck=deck)["problems"]
        else:
            problems = ask.open("a.yaml", text.encode(), 422)["problems"]
        assert "there is no file" in problems[0]["message"]


def test_a_choice_cannot_name_a_file_on_disk(write, changed):
    ask = Asker()
    ask("download", status=422, deck=changed("pik"))
    ask.change("pik", 422, set={"language": write("language: it", "it.yaml")})
    ask.change("pik", 400, set={"only": "@" + write("7", "pile.txt")})


def test_twenty_calls_at_once_each_get_their_own_result(call):
    choices = [
        (deck, lang)
        for deck in ("pi", "e", "pi-32", "fractions")
        for lang in ["en", "hu", "ru", "de", "fr"]
    ]
    with ThreadPoolExecutor(20) as pool:
        together = pool.map(
            lambda one: call("/api/download?deck={}&speak={}".format(*one)).data, choices
        )
    assert list(together) == [
        pikprint.build(deck, pikprint.Options(lang=lang, parts="cards")).files[0].data
        for deck, lang in choices
    ]


def test_upload_limits(call):
    packed, ask = io.BytesIO(), Asker()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("a.yaml", bytes(MOST_UPLOAD + 1))
    assert "600 MB" in ask.open("a.zip", packed.getvalue(), 422)["problems"][0]["message"]
    call("/api/files", b"", 413, Content_Length=str(MOST_UPLOAD + 1))
    ask.open("a.zip", b"not a zip", 422)
    assert ask("shelf")["decks"] == []


def test_a_title_stays_text_in_a_folders_name_and_in_a_header(call, here):
    Asker().paste("cat", title='a"<b>/..\r\nő')
    assert [one.name for one in (here / "config/decks").iterdir()] == ["a-b-ő"]
    response = call("/api/download?deck=a-b-%C5%91")
    assert "filename*=UTF-8''a-b-%C5%91-cards-en.pdf" in response.headers["Content-Disposition"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b'{"set": {"title": 1}}',
        b'{"set": {"have": "x"}}',
        b'{"card": {"at": -1}}',
        b'{"x": 1}',
    ],
)
def test_a_malformed_change(call, body):
    assert call("/api/change?deck=pik", body, 400)["problems"]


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
