# ruff: noqa: F401, F811 (fixtures are imported)
"""The web edition in Chromium, from a sub-folder of a plain file host: loading, and use offline."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import card, download, settled, tool
from hosting import Host, throttle
from paper import Paper, difference, printed
from PIL import Image
from playwright.sync_api import expect
from web_site import browse, contents, files_of, host, kept_for_offline, modules, runtime, site

import pikprint
from pikprint.deck.shipped import shipped_decks
from pikprint.drawing.fonts.families import SHIPPED
from pikprint.drawing.pictures import svg_painting
from pikprint.kit.browser import font_rules
from pikprint.kit.speaking import Speech
from pikprint.studio.wording import PageWording
from pikprint.web.shell import write_shell


def says(key, code):
    return PageWording(Speech(code)).labels[key]


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def fetched(host):
    return sum(size for _, size in host.sent)


def test_the_cards_come_before_python_and_what_is_done_meanwhile_is_kept(browse, host, site):
    host.held = runtime(site)
    page = browse(360)
    expect(page.locator(".tile img").first).to_be_in_viewport()
    expect(page.locator("#private")).to_contain_text("never leave this device")
    page.click('a[href="#deck=pi"]')
    expect(page.locator("#cards img").first).to_be_in_viewport()
    expect(page.locator("#total")).to_contain_text("sheets")
    expect(page.locator("#loading")).to_contain_text(re.compile(r"\d\.\d of \d\.\d MB"))
    notice, button = (page.locator(one).bounding_box() for one in ("#loading", "#download"))
    assert notice["y"] >= 0 and notice["y"] + notice["height"] <= button["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page).response["violations"]
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []

    page.set_viewport_size({"width": 1280, "height": 900})
    page.check("#f-whole_kit")
    with page.expect_download(timeout=90_000) as started:
        page.click("#download")
        expect(page.locator("#download")).to_have_attribute("aria-busy", "true")
        host.released.set()
    files = unzipped(Path(started.value.path()).read_bytes())
    kit = pikprint.build("pi", pikprint.Options(parts="cards,rulebook,box"))
    assert files == {file.name: file.data for file in kit.files}
    settled(page)
    expect(page.locator("#loading")).to_be_hidden()
    kept_for_offline(page)
    assert page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")
    assert fetched(host) <= 12_500_000


@pytest.mark.parametrize(
    ("locale", "code", "paper"), [("es-MX", "es", "Letter"), ("ar", "ar", "A4")]
)
def test_a_slow_line_brings_cards_in_the_visitors_language(browse, host, site, locale, code, paper):
    """The files that stand before the first cards take 1.25 s at this speed."""
    first = files_of(contents(site)["first"][code])
    host.held = {f"packs/{path.name}" for path in (site / "packs").iterdir()} - first
    page = browse(360, locale, at=None, wait=False)
    throttle(page, 1600)
    page.goto(host.address)
    expect(page.locator(".tile img")).to_have_count(6)
    expect(page.locator("html")).to_have_attribute("lang", code)
    assert fetched(host) <= 250_000
    host.held = runtime(site)
    page.goto("about:blank")
    page.goto(f"{host.address}#deck=pik")
    expect(page.locator("#order .count")).to_contain_text(paper)
    expect(page.locator("#loading")).to_contain_text(says("web_starting", code))


@pytest.mark.parametrize("fault", ["lost", "held"])
def test_a_page_whose_scripts_do_not_come_says_so_in_german(browse, host, site, fault):
    (script,) = site.glob("*/static/main.js")
    setattr(host, fault, {script.relative_to(site).as_posix()})
    page = browse(locale="de-AT", at=None, wait=False)
    page.clock.install()
    page.goto(host.address, wait_until="commit")
    if fault == "held":
        expect(page.locator("#loading")).to_contain_text(says("working", "de"))
        page.clock.fast_forward(20_000)
    expect(page.locator("#loading")).to_contain_text(says("web_stuck", "de"))
    setattr(host, fault, set())
    page.get_by_role("button", name=says("web_try_again", "de")).click()
    host.released.set()
    expect(page.locator(".tile img").first).to_be_visible()


def test_failed_and_silent_fetches_are_tried_again_and_lose_no_click(browse, host, site):
    host.lost = files_of(contents(site)["first"]["fr"])
    page = browse(locale="fr", at=None, wait=False)
    page.clock.install()
    page.goto(f"{host.address}#deck=pik")
    expect(page.locator("#loading")).to_contain_text(says("web_load", "fr"))
    host.lost, host.held = set(), runtime(site)
    page.click("#load-again")
    settled(page)
    downloads = []
    page.on("download", lambda one: downloads.append(one))
    page.click("#download")
    page.click("#see-sheets")
    expect(page.locator("dialog #loading")).to_contain_text(says("web_starting", "fr"))
    expect(page.locator("#loading-size")).to_contain_text(re.compile(r"[4-7],\d"))
    page.clock.fast_forward(20_000)
    expect(page.locator("#loading")).to_contain_text(says("web_load", "fr"))
    host.held = set()
    with page.expect_download(timeout=90_000) as started:
        page.click("#load-again")
    assert Path(started.value.path()).read_bytes() == printed(lang="fr").data
    expect(page.locator("#sheet img").first).to_be_visible()
    assert len(downloads) == 1


def test_shipped_decks_need_two_bundles_and_give_the_command_lines_bytes(browse, host, site):
    bundles = contents(site)["bundles"]
    host.lost = files_of(bundles["words"] + bundles["files"])
    page = browse(locale="ar")
    for name in [one for one in shipped_decks() if one != "grove"]:  # It has files of its own.
        page.goto(f"{host.address}#deck={name}")
        settled(page)
        assert download(page)[1] == printed(name, lang="ar").data
    page.goto(f"{host.address}#deck=pi")
    tool(page, "look")
    page.select_option("#f-language", "ru")
    page.check("#f-theme input[value=classic]", force=True)
    settled(page)
    tool(page, "class")
    page.check("#f-worksheets")
    options = pikprint.Options(lang="ru", theme="classic", parts="cards")
    files = pikprint.build("pi", options).files + pikprint.worksheets("pi", options).files
    assert unzipped(download(page)[1]) == {file.name: file.data for file in files}
    tool(page, "print")
    for part in page.locator("#f-parts input:not(#f-parts-drawsheet)").all():
        part.check()
    assert len(unzipped(download(page)[1])) > 6

    page.goto(f"{host.address}#deck=pik")
    tool(page, "class")
    page.select_option("#f-year", index=1)
    page.fill("#f-pupils", "29")
    settled(page)
    expect(page.locator("#costs")).to_be_visible()
    tool(page, "replace")
    card(page, 2).click()
    assert download(page)[0] == "pik-reprint-ar.pdf"
    expect(page.locator(".problem")).to_have_count(0)


def test_offline_and_then_a_new_version(browse, host, site):
    page = browse(at="#deck=pik")
    kept_for_offline(page)
    host.down = True
    page.reload()
    assert download(page)[1] == printed().data
    with page.context.expect_page() as opened:
        page.click("#licences")
    expect(opened.value.locator("body")).to_contain_text("SIL Open Font License", ignore_case=True)
    opened.value.close()
    tool(page, "look")
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    host.down = False
    page.click("#load-again")
    page.click("#keep-offline")
    expect(page.locator("#offline-status")).to_contain_text("works offline")
    host.down = True
    page.goto("about:blank")
    page.goto(f"{host.address}#deck=pi")
    tool(page, "look")
    page.check("#f-theme input[value=bold]", force=True)
    assert download(page)[1] == printed("pi", theme="bold").data
    devtools = page.context.new_cdp_session(page)
    host.down = False
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {one["errorId"] for one in faults} <= {"in-incognito"}

    host.folder = Path(shutil.copytree(site / "packs", "new/packs")).parent.resolve()
    shutil.copy(site / "licences.txt", host.folder)
    packs = (path.name for path in (site / "packs").iterdir())
    version = write_shell(host.folder, contents(site) | {"changed": True}, packs, modules())
    host.sent.clear()
    page.reload()
    assert download(page)[1] == printed("pi", theme="bold").data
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


def test_the_browser_draws_svg_sharp_and_runs_none_of_it(browser):
    with Host(Path(pikprint.__file__).parent / "web/static") as host, browser.new_page() as page:
        page.goto(host.address)
        check_drawing(page)


def check_drawing(page):
    def drawn(inside, size="", style=""):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>'
        png = page.evaluate(
            """async ([script, svg, style]) => {
              const blob = await (await import(script)).drawSvg({ svg, width: 1000, style });
              return [...new Uint8Array(await blob.arrayBuffer())];
            }""",
            [f"{page.url}svg.js", svg, style],
        )
        return Image.open(io.BytesIO(bytes(png))).convert("RGBA")

    red = '<rect width="5" height="20" fill="red"/><script>document.title = "run"</script>'
    image = drawn(red, 'width="10" height="20"')
    assert image.size == (1000, 2000) and page.title() != "run"
    assert [image.getpixel((x, 9)) for x in (499, 500)] == [(255, 0, 0, 255), (0, 0, 0, 0)]
    assert drawn('<rect width="400" height="100"/>').size == (1000, 250)

    text = '<text y="15" font-size="14" font-family="Times">Wag ♞ كتاب</text>'
    size = 'width="100" height="20"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{text.replace("Times", "Andika")}</svg>'
    by_resvg = Image.open(io.BytesIO(svg_painting.painted(svg, 1000, SHIPPED)))
    assert difference(drawn(text, size, font_rules(SHIPPED)), by_resvg) < 4


def test_the_emoji_come_only_when_wanted_and_print_as_in_the_terminal(browse, host, site):
    fonts = files_of(contents(site)["bundles"]["pictures"])
    page = browse()
    page.click('a[href="#deck=pack-32"]')
    settled(page)
    assert download(page)[1] == printed("pack-32").data
    assert not any(name in path for path, _ in host.sent for name in fonts)

    page.click("#home")
    page.click('a[href="#deck=topic:fruit"], a[href="#deck=topic%3Afruit"]')
    settled(page)
    tool(page, "class")
    page.locator("#f-game label:has([value=bingo])").click()
    settled(page)
    ours = Paper(unzipped(download(page)[1])["fruit-bingo-cards-en.pdf"])
    assert ours.picture(0) == printed("topic:fruit", as_="bingo").picture(0)
