# ruff: noqa: F401, F811 (fixtures are imported)
"""The user's own work in the web edition, which the browser keeps."""

import base64
import json
import re
import shutil
from pathlib import Path

from browsing import card, choose_files, download, drop, made, paste_list, saved_deck, settled, tool
from paper import Paper, custom_deck, printed
from PIL import Image
from playwright.sync_api import expect
from web_site import HAS_PICTURES, KEEP, browse, host, runtime, site
from workbooks import xlsx

from pikprint.files.zips import zipped
from pikprint.kit.catalogue import page_font

RELEASE = Path(__file__).parent / "data/studio-format-2"
AS_A_RELEASE_KEPT_IT = """async ([entries, files]) => {
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
  const opening = indexedDB.open("pikprint", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [digest, data] of Object.entries(files)) {
      store.put(new Blob([Uint8Array.from(atob(data), (one) => one.charCodeAt(0))]), digest);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""
# The first answer with something to write waits for `go()`, as if Python had been slow.
HOLD_A_WRITE = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  const take = this.onmessage;
  this.onmessage = (event) => {
    if (window.hold && event.data.answer?.files?.length) window.go = () => take(event);
    else return take(event);
    window.hold = false;
  };
  post.call(this, question);
};"""
NO_ROOM = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (sessionStorage.room) return put.apply(this, given);
  throw new DOMException("full", "QuotaExceededError");
};
delete Object.getPrototypeOf(navigator).serviceWorker;"""
ALL_THAT_IS_KEPT = """async () => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const database = await done(indexedDB.open("pikprint-folder"));
  const keys = (name) => done(database.transaction(name).objectStore(name).getAllKeys());
  return [...(await keys("files")), ...(await keys("answers"))];
}"""


def built(run, arguments):
    shutil.rmtree("output", ignore_errors=True)
    run(f"build {arguments} --parts cards")
    (path,) = Path("output").glob("*.pdf")
    return path.read_bytes()


def titles(page):
    return page.locator("#own .tile strong")


def test_own_words_spreadsheets_fonts_and_languages(browse, write, run):
    page = browse(at="#deck=pik")
    tool(page, "mine")
    page.fill("#f-title", "Ours ♞")
    expect(page).to_have_url(re.compile("my-pik"))
    settled(page)
    page.reload()
    plain = printed().data
    assert download(page)[1] == built(run, f"./{saved_deck(page)}") != plain

    page.click("#home")
    rows = [["front", "back"], ["either/or ♞ ∮", 0.5], ["كتاب", "book"]]
    drop(page, "main", write(xlsx(rows), "words.xlsx"))
    made(page)
    assert download(page)[1] == built(run, saved_deck(page))

    page.click("#home")
    drop(page, "main", write("#separator:tab\n#html:true\narea\t\\(\\pi r^2\\)\n", "anki.txt"))
    made(page)
    assert download(page)[1] == built(run, saved_deck(page))

    deck = custom_deck("title: Gatto, colour: rebeccapurple", extra="language: it.yaml\n")
    files = {
        "d.yaml": f"{deck}font: own.ttf\n".encode(),
        "it.yaml": b"language: it\nname: Italiano\n",
        "own.ttf": page_font("NotoNaskhArabic", bold=True),
    }
    page.click("#home")
    drop(page, "main", write(zipped(files), "d.zip"))
    expect(page).to_have_url(re.compile("deck=d$"))
    settled(page)
    page.reload()
    assert download(page)[1] == built(run, "d.zip")


def test_a_site_without_pictures_offers_none(browse):
    page = browse()
    if not HAS_PICTURES:
        expect(page.locator("#switched-off")).to_contain_text("are off")
        expect(page.locator("#photos")).to_have_count(0)
        Image.new("RGB", (63, 88)).save("cat.png")
        drop(page, "main", "cat.png")
        expect(page.locator(".problem")).to_contain_text("Pictures and photos are off")
    paste_list(page, "dog - Hund\ncat - Katze")
    offers = page.get_by_role("button", name=re.compile("^(?!Find).*picture", re.IGNORECASE))
    tool(page, "mine", more=True)
    assert bool(offers.count()) == HAS_PICTURES
    card(page, 0).click()
    expect(page.locator("#c-title")).to_be_visible()
    assert bool(offers.count()) == HAS_PICTURES


def test_two_tabs_that_change_one_deck_at_once_lose_nothing(browse, host, site):
    first = browse(script=HOLD_A_WRITE)
    paste_list(first, "dog - Hund\ncat - Katze", "Pets")
    second = browse(beside=first, at="#deck=pets")
    first.evaluate("window.hold = true")
    card(first, 0).click()
    first.fill("#c-title", "wolf")
    first.click("#done")
    first.wait_for_function("() => window.go")
    card(second, 1).click()
    second.fill("#c-title", "lion")
    second.click("#done")
    settled(second)
    first.evaluate("go()")
    for page in (first, second):
        expect(card(page, 0)).to_have_accessible_name(re.compile("wolf"))
        assert {"wolf", "lion"} <= set(Paper(download(page)[1]).text(0).split())

    # The next visit shows the deck with no Python.
    first.click("#home")
    expect(first.locator("#own img")).to_have_count(2)
    third = browse(beside=first, at=None, wait=False)
    third.add_init_script("window.Worker = class { terminate() {} };")
    third.goto(host.address)
    expect(titles(third)).to_have_text(["Pets"])
    expect(third.locator("#own img")).to_have_count(2)
    expect(third.locator(".kept")).to_contain_text("Safari")

    first.once("dialog", lambda question: question.accept())
    first.click("#delete-all")
    expect(titles(first)).to_have_count(0)
    expect(second.locator(".problem")).to_contain_text("no deck")
    assert not [key for key in first.evaluate(ALL_THAT_IS_KEPT) if "pets" in key]


def test_where_the_browser_will_not_keep_a_deck_its_file_comes_with_its_cards(browse, run):
    page, downloads = browse(script=KEEP % "false"), []
    paste_list(page, "dog - Hund\ncat - Katze", "Pets")
    expect(page.locator("#unsafe")).to_be_visible()
    page.on("download", lambda one: downloads.append(one))
    with page.expect_download(lambda one: one.suggested_filename.endswith(".yaml")):
        page.click("#download")
    cards, deck = downloads
    deck.save_as(deck.suggested_filename)
    assert Path(cards.path()).read_bytes() == built(run, deck.suggested_filename)


def test_work_that_finds_no_room_is_told_of_and_kept_once_there_is(browse):
    page = browse(script=NO_ROOM)
    paste_list(page, "dog - Hund\ncat - Katze", "Pets")
    expect(page.locator("#unkept")).to_contain_text("no room")
    expect(page.locator("#unsafe")).to_be_visible()
    assert "dog" in Paper(download(page)[1]).text(0)
    expect(page.locator("#keep-offline")).to_be_hidden()
    page.evaluate("sessionStorage.room = 1")
    tool(page, "class")
    page.fill("#f-sets", "2")
    expect(page.locator("#unkept")).to_be_empty()
    settled(page)
    page.reload()
    expect(card(page, 1)).to_have_accessible_name(re.compile("cat"))


def test_a_releases_decks_and_printers_move_in_whole(browse, host, run, write):
    run("calibrate --save Home --across N")
    printers = Path("config/printers.yaml").read_text("utf-8")
    entries = {
        "pikprint": (RELEASE / "localStorage.json").read_text("utf-8"),
        "pikprint-printers": json.dumps({"format": 1, "files": {"printers.yaml": printers}}),
    }
    files = {one.name: one.read_bytes() for one in (RELEASE / "indexedDB").iterdir()}
    page = browse(at="licences.txt", wait=False)
    page.wait_for_load_state()
    sent = {digest: base64.b64encode(data).decode() for digest, data in files.items()}
    page.evaluate(AS_A_RELEASE_KEPT_IT, [entries, sent])
    page.goto(host.address)
    expect(titles(page)).to_have_count(4, timeout=90_000)
    settled(page)
    assert page.evaluate("Object.keys(localStorage)") == []
    page.reload()
    expect(titles(page).filter(has_text="Room 12")).to_have_count(1)
    kept = {Path(key).name for key in page.evaluate(ALL_THAT_IS_KEPT)}
    assert {"17-red.png", "back.png", "box.png", "cat.png", "words.csv", "work.json"} <= kept

    page.goto(f"{host.address}#deck=pi")
    assert download(page)[1] == built(run, "pi --printer Home --paper letter")
    tool(page, "print")
    page.click("#calibrate")
    assert download(page, "#printers-out")[1].decode() == printers
    run("calibrate --save Home --across P")
    run("calibrate --save Gran --paper letter")
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.accept()))
    choose_files(page, "#printers-in", "config/printers.yaml")
    expect(page.locator("#printers")).to_contain_text("Gran")
    assert len(asked) == 1 and "Home" in asked[0]
