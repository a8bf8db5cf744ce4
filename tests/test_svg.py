"""SVG pictures, against Chromium's drawing of them."""

import base64
import io

import pytest
from paper import Paper, custom_deck, difference, near, pixel, refusal
from PIL import Image, ImageFilter

import pikprint

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 63 88">{}</svg>'
)
FADE = (
    '<radialGradient id="g"><stop stop-color="blue"/><stop offset="1" stop-color="red" '
    'stop-opacity="0"/></radialGradient>'
)


def inline(kind="PNG", mime="image/png"):
    Image.new("RGB", (8, 8), "teal").save(file := io.BytesIO(), kind)
    return f"data:{mime};base64,{base64.b64encode(file.getvalue()).decode()}"


DRAWINGS = {
    "fade": f'<circle cx="30" cy="40" r="30" fill="url(#g)"/>{FADE}',
    "gradient stroke": f'{FADE}<path d="M5 5L58 80" stroke="url(#g)" stroke-width="14"/>',
    "arrowhead": (
        '<marker id="m" markerWidth="6" markerHeight="6" refY="3" orient="auto"><path d="M0 0L6 '
        '3L0 6z"/></marker><path d="M5 40H30" stroke="black" stroke-width="5" '
        'marker-end="url(#m)"/>'
    ),
    "group opacity": (
        '<g opacity=".4"><circle cx="25" cy="40" r="20" fill="red"/><circle cx="40" cy="40" '
        'r="20" fill="blue"/></g>'
    ),
    "mask": (
        f'{FADE}<mask id="k"><circle cx="30" cy="40" r="25" fill="#aaa"/></mask><rect width="63" '
        'height="88" mask="url(#k)"/>'
    ),
    "pattern": (
        '<pattern id="p" width="21" height="22" patternUnits="userSpaceOnUse"><rect width="6" '
        'height="6"/></pattern><rect width="63" height="88" fill="url(#p)"/>'
    ),
    "blur": (
        '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><rect x="15" y="15" width="30" '
        'height="50" filter="url(#f)"/>'
    ),
    "style sheet": (
        '<style>.a{fill:green;transform:rotate(20deg) translate(10px,0px)}</style><rect class="a" '
        'x="10" width="30" height="50"/>'
    ),
    "CSS variables": (
        "<style>:root{--b:teal;--a:var(--b)}@media (prefers-color-scheme: dark){:root{--a:#fff}}"
        '.a{fill:var(--a)}</style><rect class="a" width="30" height="80"/>'
        '<circle cx="45" cy="40" r="15" fill="var(--none, orange)"/>'
    ),
    "colours with spaces": (
        '<rect width="30" height="80" fill="rgb(0 128 0 / 50%)"/>'
        '<circle cx="45" cy="40" r="15" style="FILL:hsl(220deg 80% 50%)"/>'
    ),
    "from Figma": '<rect width="50" height="80" style="fill:#f00;fill:color(display-p3 1 0 0);"/>',
    "from draw.io": '<rect width="50" height="80" style="fill: light-dark(rgb(0,99,255), #000)"/>',
    "newer colours": (
        '<rect width="30" height="80" fill="oklch(70% 0.15 150)"/><circle cx="45" cy="20" r="15" '
        'style="fill:lab(50 40 -60 / .5)"/><circle cx="45" cy="60" r="15" color="hwb(30 10% 10%)" '
        'fill="currentcolor"/>'
    ),
    "the cascade": (
        "<style>rect:not(.a){fill:red!important}@media screen{g>:nth-child(2){fill:var(--a)}}"
        '.b{--a:tan;transform:translateX(9px)}</style><rect width="20" height="40" '
        'style="fill:blue"/><g class="b"><path/><circle cx="30" cy="20" r="15"/></g>'
        '<circle cx="30" cy="65" r="15" style="--a:teal;fill:var(--a)"/>'
    ),
    "bitmap": f'<image width="50" height="50" href="{inline()}"/>',
    "mislabelled bitmap": (
        f'<image width="50" height="50" xlink:href="{inline("BMP", "img/png")}"/>'
    ),
}


@pytest.fixture
def card(write):
    def card(drawing, name="a.svg"):
        write(SVG.format(drawing), name)
        deck = write(custom_deck("title: Cat, face: a.svg"), name.replace("a.svg", "deck.yaml"))
        made = pikprint.build(deck, pikprint.Options(parts="cards", layout="shop", bleed="0"))
        return Paper(made.files[0].data), "\n".join(map(str, made.warnings))

    return card


@pytest.mark.parametrize("name", DRAWINGS)
def test_it_prints_as_a_browser_shows_it(card, browser, name):
    paper, warnings = card(DRAWINGS[name])
    page = browser.new_page(viewport={"width": 252, "height": 352})
    page.set_content(f'<body style="margin:0">{SVG.format(DRAWINGS[name])}')
    shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    ours, theirs = (one.filter(ImageFilter.BoxBlur(1)) for one in (paper.picture(0), shown))
    assert difference(ours, theirs) < 2 < difference(theirs, Image.new("RGB", shown.size, "white"))
    assert warnings == "" and paper.images()[0][0] >= 63 / 25.4 * 600 - 1


def test_every_word_of_a_text_is_drawn(card):
    paper, _ = card(
        '<text y="50" font-size="8" font-family="Arial">Do <tspan font-weight="bold">not</tspan> '
        "draw</text>"
    )
    assert paper.inked(0)[2] > 40


@pytest.mark.parametrize(
    "link",
    [
        "{}/secret.png",
        "../secret.png",
        "file://{}/secret.png",
        "art/../../secret.png",
        "%2E%2E/secret.png",
        "http://127.0.0.1:9/a.png",
    ],
)
@pytest.mark.parametrize("how", ["image", "filter", "nested"])
def test_it_reads_nothing_outside_the_decks_folder(card, here, link, how):
    Image.new("RGB", (63, 88), "red").save("secret.png")
    (here / "deck").mkdir()
    link = link.format(here.as_posix())
    drawing = f'<image width="63" height="88" href="{link}"/>'
    if how == "filter":
        drawing = (
            f'<filter id="f"><feImage href="{link}"/></filter><rect width="63" height="88" '
            'filter="url(#f)"/>'
        )
    if how == "nested":
        inner = base64.b64encode(SVG.format(drawing).encode()).decode()
        drawing = f'<image width="63" height="88" href="data:image/svg+xml;base64,{inner}"/>'
    assert "linked pictures" in refusal(card, drawing, "deck/a.svg")


def test_a_linked_picture_in_the_decks_folder_is_drawn_and_goes_with_the_deck(card):
    Image.new("RGB", (63, 88), "red").save("my cat.png")
    paper, warnings = card('<image width="63" height="88" href="my%20cat.png"/>')
    assert near(pixel(paper.picture(0), 30, 40), (255, 0, 0)) and not warnings
    assert "my cat.png" in pikprint.load_deck("deck.yaml").files


@pytest.mark.parametrize(
    ("drawing", "named"),
    [
        (
            '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>',
            "web page",
        ),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ('<path d="M0 0H9" vector-effect="non-scaling-stroke"/>', "keep their width"),
        ('<text y="9">क</text>', "DEVANAGARI"),
        ('<rect width="9" height="9"><set attributeName="fill" to="red"/></rect>', "animation"),
        ('<style>rect{opacity:calc(1/2)}</style><rect width="9" height="9"/>', "newer CSS"),
        ('<rect width="9" height="9" style="fill:var(--of-its-page)"/>', "CSS var"),
        ('<rect width="9" height="9" style="--a:var(--a);fill:var(--a)"/>', "CSS var"),
        ('<style>@font-face{font-family:a}</style><text y="9">a</text>', "web fonts"),
    ],
)
def test_what_cannot_be_drawn_stops_the_build_and_is_named_with_its_card(card, drawing, named):
    told = refusal(card, drawing)
    assert named in told and "card Cat" in told


@pytest.mark.parametrize(
    "harmless",
    [
        '<foreignObject requiredExtensions="x"><i:aipgfRef xmlns:i="x"/></foreignObject>',
        "<style>@font-face{font-family:a;src:url(a.woff)}a:hover{fill:red}</style>",
        '<path style="stroke:none;transform-box:fill-box" vector-effect="non-scaling-stroke"/>',
    ],
)
def test_what_changes_nothing_does_not(card, harmless):
    paper, _ = card(f'{harmless}<rect width="63" height="88" fill="oklch(62.8% 0.2577 29.23)"/>')
    assert near(pixel(paper.picture(0), 30, 40), (255, 0, 0), 2)
