"""Work that the releases kept in the browser moves to the studio's folder whole."""

import json
from pathlib import Path

from asking import Asker
from browsing import download, settled
from paper import Paper
from playwright.sync_api import expect

import pikprint

DATA, DECKS = Path(__file__).parent / "data", Path("config/decks")
_STORE = """async ([work, files]) => {
  localStorage.pikprint = work;
  const opening = indexedDB.open("pikprint", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [digest, bytes] of files) store.put(new Blob([new Uint8Array(bytes)]), digest);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def format_2():
    """As the page of commit 748e499 left it."""
    folder = DATA / "studio-format-2"
    files = {one.name: one.read_bytes() for one in (folder / "indexedDB").iterdir()}
    return json.loads((folder / "localStorage.json").read_bytes()), files


def returning(page, work, files):
    page.evaluate(_STORE, [json.dumps(work), [(name, list(data)) for name, data in files.items()]])
    page.reload()
    expect(page.locator("#toast, .problem").first).to_be_visible()
    settled(page)
    return page


def shelf():
    return sorted(one.name for one in DECKS.iterdir())


def test_format_1(visit):
    kept = json.loads((DATA / "format-1/browser.json").read_bytes())
    files = {digest: text.encode() for digest, text in kept["indexedDB"].items()}
    page = returning(visit(), kept["localStorage"], files)
    assert shelf() == ["stored", "words"]
    pik = pikprint.load_deck(DECKS / "stored")
    assert [index for index, one in enumerate(pik.cards) if one.image] == [5]
    page.get_by_role("link", name="words").click()
    page.get_by_role("button", name="Printing").click()
    page.uncheck("#f-parts-box")
    name, data = download(page)
    assert name == "words-cards-de.pdf" and "Hund" in Paper(data).text(0)
    assert Paper(data).size()[0] > 215


def test_format_2(visit):
    work, files = format_2()
    page = returning(visit(), work | {"speak": "de", "list": "half typed"}, files)
    assert shelf() == ["eigene-karten", "old-pik", "room-12", "wörter"]
    expect(page.locator("#list")).to_have_value("half typed")
    assert page.evaluate("localStorage.pikprint") is None

    pik, typed, opened = (
        pikprint.load_deck(DECKS / name) for name in ("room-12", "eigene-karten", "wörter")
    )
    assert (pik.name, pik.title, pik.box_text, pik.suits["red"].motif) == (
        "my-pik",
        "Room 12",
        "Ours",
        "fish",
    )
    assert (pik.rules.operations, pik.back_image.name, pik.box_image.name) == (
        1,
        "back.png",
        "box.png",
    )
    assert [(one.name, one.image.read()) for one in pik.cards if one.image] == [
        ("17:red", files[work["decks"]["pik"]["files"]["17-red.png"]])
    ]
    assert [(one.title, one.back.title) for one in typed.cards][1:3] == [
        ("cat", "Katze"),
        ("nine", "9/11"),
    ]
    assert typed.markup and typed.template and typed.cards[1].image and round(typed.size[0]) == 57
    assert (opened.title, opened.theme, len(opened.cards)) == ("Wörter", "bold", 2)

    ask = Asker()
    assert [
        ask("summary", deck=name)["parts"][0]["sheets"] > 9 for name in ("room-12", "pik", "wörter")
    ] == [True, False, False]
    (photo,) = ask("scan-work", deck="old-pik")["photos"]
    assert [(one["rank"], one["colour"]) for one in photo["outlines"]] == [
        ("3", "red"),
        ("3", "blue"),
        ("3", "green"),
    ]
    assert photo["outlines"][0]["corners"][0] == (111.8, 213.3)
    assert ask("scan-photo", deck="old-pik", photo=f"{photo['digest']}/0")["image"]

    returning(page, work, files)  # As when the browser was closed before it could forget.
    assert len(shelf()) == 4


def test_what_cannot_be_moved_stays_in_the_browser(visit):
    work, files = format_2()
    del files[work["decks"]["own-2"]["files"]["mine.yaml"]]
    work["decks"]["own"]["rows"][0] |= {"count": "some", "image": "awaited.png"}
    page = returning(visit(), work, files)
    expect(page.get_by_role("alert").first).to_contain_text("The browser still has it")
    assert json.loads(page.evaluate("localStorage.pikprint")) == work
    typed = Asker()("deck", deck="my-own-cards")
    assert (len(typed["cards"]), typed["awaited"], typed["problems"][0]["card"]) == (
        4,
        ["awaited.png"],
        0,
    )


def test_the_work_of_a_later_release_is_left_alone(visit):
    page = visit()
    page.evaluate("localStorage.pikprint = '{\"format\": 9}'")
    page.reload()
    settled(page)
    assert page.evaluate("localStorage.pikprint") == '{"format": 9}' and not DECKS.exists()
