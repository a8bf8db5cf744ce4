# ruff: noqa: F401, F811 (fixtures are imported)
"""The web edition in Chromium, from a sub-folder of a plain file host."""

import base64
import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import download, drop, saved_deck, settled
from paper import custom_deck, difference, printed
from PIL import Image
from playwright.sync_api import expect
from web_site import (
    HAS_PICTURES,
    browse,
    contents,
    files_of,
    host,
    kept_for_offline,
    modules,
    runtime,
    site,
)
from workbooks import xlsx

import pikprint
from pikprint.drawing.fonts.families import SHIPPED
from pikprint.drawing.pictures import svg_painting
from pikprint.files.zips import zipped
from pikprint.kit.browser import font_rules
from pikprint.kit.catalogue import page_font
from pikprint.web.shell import write_shell

COUNT_CALLS = """window.calls = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (call) { calls.push(call?.path); post.call(this, call); };
"""
REFUSE_STORAGE = """const keep = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  if (key.includes("printers")) throw new DOMException("full", "QuotaExceededError");
  keep.call(this, key, value);
};
delete Object.getPrototypeOf(navigator).serviceWorker;
"""


def shown_sheet(page):
    data = base64.b64decode(page.get_attribute("#sheet", "src").partition(",")[2])
    return Image.open(io.BytesIO(data)).convert("RGB")


def shows(page, paper):
    small = (image.resize((42, 60)) for image in (shown_sheet(page), paper.picture(0)))
    return difference(*small) < 2


def built(run, arguments):
    shutil.rmtree("output", ignore_errors=True)
    run(f"build {arguments} --parts cards")
    (path,) = Path("output").iterdir()
    return path.name, path.read_bytes()


def save_printer(page, name, letter):
    page.click("#calibrate")
    page.select_option("#across", letter)
    page.fill("#printer-name", name)
    page.click("#save-printer")
    expect(page.locator("#saved")).to_contain_text(name)
    page.keyboard.press("Escape")


def test_the_cards_come_before_python_and_a_click_made_meanwhile_is_kept(browse, host, site):
    host.held = runtime(site)
    page = browse(360)
    assert shows(page, printed())
    expect(page.locator("#total")).to_contain_text("sheets")
    expect(page.locator("#private")).to_contain_text("never leave this device")
    expect(page.locator("#loading")).to_contain_text(re.compile(r"\d\.\d of \d+\.\d MB"))
    for part in ("#download", "#loading", "#lang"):
        expect(page.locator(part)).to_be_in_viewport()
    with page.expect_download(timeout=90_000) as started:
        page.click("#download")
        expect(page.locator("#download")).to_have_attribute("aria-busy", "true")
        host.released.set()
    assert Path(started.value.path()).read_bytes() == printed().data
    expect(page.locator("#loading")).to_be_hidden()
    kept_for_offline(page)
    assert sum(size for _, size in host.sent) <= 12_000_000
    assert page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize(
    ("locale", "lang", "paper"), [("es-MX", "es", "letter"), ("ar", "ar", "a4")]
)
def test_the_first_screen_is_in_the_visitors_language(browse, host, site, locale, lang, paper):
    host.held = runtime(site)
    page = browse(locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", lang)
    assert shows(page, printed(lang=lang, paper=paper))


def test_the_same_choices_give_the_command_lines_bytes(browse):
    page = browse(script=COUNT_CALLS)
    # Changes made while Python is busy replace one another.
    for pupils in range(100, 108):
        page.fill("#pupils", str(pupils))
        page.wait_for_timeout(60)
    page.fill("#pupils", "")
    page.select_option("#deck", "pi")
    page.select_option("#lang", "ar")
    page.select_option("#paper", "letter")
    page.check("input[value=classic]")
    page.check("#parts input[value=worksheets]")
    options = pikprint.Options(lang="ar", paper="letter", theme="classic")
    files = pikprint.build("pi", options).files + pikprint.worksheets("pi", options).files
    archive = zipfile.ZipFile(io.BytesIO(download(page, "#download-all")[1]))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        file.name: file.data for file in files
    }
    assert page.evaluate("calls").count("preview") < 8

    page.select_option("#deck", "pik")
    page.select_option("#lang", "ru")
    page.check("input[value=mono]")
    page.click("#task-replace")
    page.get_by_label("7 red", exact=True).click()
    lost = printed(only="7:red", lang="ru", paper="letter", theme="classic", ink="mono")
    assert download(page) == ("pik-reprint-ru.pdf", lost.data)
    assert shows(page, lost)
    expect(page.locator("#lost img")).to_have_count(66)


def test_own_colours_words_spreadsheets_fonts_and_languages(browse, write, run):
    page = browse()
    page.click("#task-mine")
    page.get_by_label("Title").fill("Ours")
    page.get_by_label("Colour for red").fill("#ff8800")
    page.reload()
    cards = download(page)[1]
    assert cards == built(run, saved_deck(page))[1] != printed().data

    page.click("#task-cards")
    rows = [["front", "back"], ["either/or ♞ ∮", 0.5], ["كتاب", "book"]]
    drop(page, "#cards-drop", write(xlsx(rows), "words.xlsx"))
    page.click("#columns-use")
    expect(page.locator("#card-back")).to_be_visible()
    assert download(page) == built(run, saved_deck(page))

    deck = custom_deck("title: Gatto, colour: rebeccapurple", extra="language: it.yaml\n")
    files = {
        "d.yaml": f"{deck}font: own.ttf\n".encode(),
        "it.yaml": b"language: it\nname: Italiano\n",
        "own.ttf": page_font("NotoNaskhArabic", bold=True),
    }
    page.set_input_files("#deck-file", write(zipped(files), "d.zip"))
    expect(page.locator("#deck option:checked")).to_contain_text("d.yaml")
    assert download(page) == built(run, "d.zip")
    if not HAS_PICTURES:
        expect(page.locator(".switched-off")).to_contain_text("Pictures and photos are off")
        Image.new("RGB", (63, 88)).save("cat.png")
        drop(page, "#cards-drop", "cat.png")
        expect(page.locator(".problem")).to_contain_text("Pictures and photos are off")
        assert download(page) == built(run, "d.zip")
        page.click("#task-scan")
        drop(page, "#scan-drop", "cat.png")
        expect(page.locator("#scan .problem")).to_contain_text("Pictures and photos are off")


def test_printers_are_shared_by_tabs_and_move_to_and_from_the_command_line(browse, run, write):
    first = browse()
    second = browse(beside=first)
    save_printer(first, "Home", "N")
    second.click("#calibrate")
    second.evaluate("dispatchEvent(new Event('focus'))")
    second.click("#new-printer")
    second.keyboard.press("Escape")
    save_printer(second, "School", "K")
    second.click("#show-kept")
    name, data = download(second, "#printers-out")
    Path("config").mkdir()
    write(data, f"config/{name}")
    assert re.search(r"Home.*1 mm left(.|\n)*School", run("list").stdout)

    run("calibrate --save Home --across P")
    run("calibrate --save Gran --paper letter")
    second.set_input_files("#printers-file", write("printers: [{name: x, flip: no}]", "bad.yaml"))
    expect(second.locator("#kept .problem")).to_contain_text("bad.yaml")
    asked = []
    second.once("dialog", lambda question: (asked.append(question.message), question.accept()))
    second.set_input_files("#printers-file", f"config/{name}")
    expect(second.locator("#printers-status")).to_contain_text("Gran")
    assert len(asked) == 1 and "Home" in asked[0]
    first.reload()
    first.select_option("#printer", "Home")
    assert download(first) == built(run, "pik --printer Home")


def test_a_failed_load_and_a_full_storage_are_told_and_lose_no_work(browse, host, site):
    host.lost = runtime(site)
    page = browse(script=REFUSE_STORAGE)
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    page.check("input[value=low]")
    expect(page.locator("#result .problem")).to_contain_text("could not be loaded")
    host.lost = set()
    page.click("#try-again")
    expect(page.locator(".problem")).to_have_count(0)
    save_printer(page, "Home", "N")
    expect(page.locator("#storage")).to_contain_text("cannot keep your printers")
    assert download(page)[1] == printed(ink="low", back_offset="-1,0").data
    expect(page.locator("#keep-offline")).to_be_hidden()


def test_offline_and_then_a_new_version(browse, host, site):
    page = browse()
    kept_for_offline(page)
    host.down = True
    page.reload()
    page.check("input[value=bold]")
    assert download(page)[1] == printed(theme="bold").data
    page.select_option("#lang", "ar")
    page.click("#task-mine")
    page.get_by_label("Title").fill("Ours")
    expect(page.locator("#result .problem")).to_contain_text("could not be loaded")
    page.get_by_label("Title").fill("")
    host.down = False
    page.click("#keep-offline")
    expect(page.locator("#offline-status")).to_contain_text("works offline")
    host.down = True
    page.reload()
    assert download(page)[1] == printed(theme="bold", lang="ar").data
    devtools = page.context.new_cdp_session(page)
    host.down = False
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {one["errorId"] for one in faults} <= {"in-incognito"}

    host.folder = Path(shutil.copytree(site / "packs", "new/packs")).parent.resolve()
    packs = (path.name for path in (site / "packs").iterdir())
    version = write_shell(host.folder, contents(site) | {"changed": True}, packs, modules())
    host.sent.clear()
    page.reload()
    assert download(page)[1] == printed(theme="bold", lang="ar").data
    loaded = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert set(re.findall(r"(\w+)/static/", " ".join(loaded))) == {version}
    assert not any(name.startswith("packs/") for name, _ in host.sent)
    page.evaluate("""navigator.serviceWorker.ready.then(async (worker) => {
      while (!worker.waiting) await new Promise((done) => setTimeout(done, 50));
    })""")
    blank = page.context.new_page()
    page.close()
    host.down = True
    for _ in range(50):
        blank.wait_for_timeout(200)
        blank.goto(host.address)
        if version in blank.content():
            break
        blank.goto("about:blank")
    assert {name.rpartition(" ")[2] for name in blank.evaluate("caches.keys()")} == {
        version,
        "packs",
    }


def test_the_browser_draws_svg_sharp_and_runs_none_of_it(browse, host, site):
    host.held = runtime(site)
    page, (script,) = browse(), site.glob("*/static/svg.js")

    def drawn(inside, size="", style=""):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>'
        png = page.evaluate(
            """async ([script, svg, style]) => {
              const blob = await (await import(script)).drawSvg({ svg, width: 1000, style });
              return [...new Uint8Array(await blob.arrayBuffer())];
            }""",
            [host.address + script.relative_to(site).as_posix(), svg, style],
        )
        return Image.open(io.BytesIO(bytes(png))).convert("RGBA")

    red = '<rect width="5" height="20" fill="red"/><script>document.title = "run"</script>'
    image = drawn(red, 'width="10" height="20"')
    assert image.size == (1000, 2000) and page.title() == "pikprint"
    assert [image.getpixel((x, 9)) for x in (499, 500)] == [(255, 0, 0, 255), (0, 0, 0, 0)]
    assert drawn('<rect width="400" height="100"/>').size == (1000, 250)

    text = '<text y="15" font-size="14" font-family="Times">Wag ♞ كتاب</text>'
    size = 'width="100" height="20"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{text.replace("Times", "Andika")}</svg>'
    by_resvg = Image.open(io.BytesIO(svg_painting.painted(svg, 1000, SHIPPED)))
    assert difference(drawn(text, size, font_rules(SHIPPED)), by_resvg) < 4
