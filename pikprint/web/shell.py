"""The page, its scripts and icons, and the service worker that keeps them.

The scripts lie in a folder named by their hash, so that versions cannot mix.
"""

import hashlib
import re
import tempfile
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files
from pathlib import Path

from pikprint.kit.browser import svg_as_png
from pikprint.studio.labels import LABELS
from pikprint.web.downloads import run
from pikprint.web.packing import as_json

SERVICE_WORKER = "service-worker.js"
_MANIFEST = "manifest.webmanifest"
_NAVY = "#23407f"
_ICON_SIZES = (192, 512)
# Inline styles are those of an SVG that is being drawn.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src data: blob:;"
    " style-src 'self' 'unsafe-inline'"
)
_FONT_RULE = re.compile(r"@font-face *\{[^}]*url\(\.\./fonts/([^)]+)\)[^}]*\}")
_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="theme-color" content="{_NAVY}">
<link rel="manifest" href="{_MANIFEST}">
<link rel="apple-touch-icon" href="static/icon-192.png">
"""
_LAST_IN_HEAD = """\
<link rel="stylesheet" href="static/web.css">
<script type="module" src="static/edition.js"></script>
"""


def static_files() -> dict[str, bytes]:
    """The studio's, and ours. Our transport.js takes the place of its own."""
    return {
        file.name: file.read_bytes()
        for package in ("pikprint.studio", "pikprint.web")
        for file in sorted((files(package) / "static").iterdir(), key=lambda file: file.name)
    }


def font_rules() -> list[tuple[str, str]]:
    """The style sheet's, each with the name of its font. fonts.js applies them."""
    css = static_files()["studio.css"].decode()
    return [(found[0], found[1]) for found in _FONT_RULE.finditer(css)]


def _icon(drawing: bytes, size: int) -> bytes:
    """With a margin, since phones cut an icon to their own shape."""
    inner = drawing.replace(b"<svg", b'<svg x="17" y="17" width="66" height="66"', 1)
    svg = b'<svg viewBox="0 0 100 100"><path d="M0 0h100v100H0z" fill="%b"/>%b</svg>' % (
        _NAVY.encode(),
        inner,
    )
    return svg_as_png(svg, size)


def _manifest(version: str) -> bytes:
    icons = [
        {
            "src": f"{version}/static/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    colours = {"theme_color": _NAVY, "background_color": _NAVY}
    return as_json(
        {"name": "pikprint", "start_url": ".", "display": "standalone", "icons": icons} | colours
    )


def _page(html: str, version: str, scripts: Iterable[str]) -> bytes:
    # Or a browser would find the scripts one import at a time.
    preloads = "".join(f'<link rel="modulepreload" href="static/{name}">\n' for name in scripts)
    html = html.replace("<title>", f"{_HEAD}<title>", 1)
    html = html.replace("</head>", f"{_LAST_IN_HEAD}{preloads}</head>", 1)
    stuck = escape(LABELS["web_stuck"])
    html = html.replace("</header>", f'</header>\n<p id="stuck" class="alarm">{stuck}</p>', 1)
    return html.replace('="static/', f'="{version}/static/').encode()


def _in_one_file(entry: str, static: Mapping[str, bytes], modules: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in static.items():
            Path(folder, name).write_bytes(data)
        return run("node", Path(__file__).with_name("join.mjs"), modules, folder, entry).encode()


def write_shell(
    folder: Path, site: Mapping[str, object], packs: Iterable[str], modules: Path
) -> str:
    """`site` tells the page's scripts which pack holds what. Gives the version."""
    static = static_files()
    static["site.js"] = b"export default %b;\n" % as_json(site)
    static |= {f"icon-{size}.png": _icon(static["icon.svg"], size) for size in _ICON_SIZES}
    static["worker.js"] = _in_one_file("worker.js", static, modules)
    static["studio.css"] = _FONT_RULE.sub("", static["studio.css"].decode()).encode()
    shell = {f"static/{name}": data for name, data in static.items()}
    version = hashlib.sha256(b"".join(shell.values())).hexdigest()[:12]

    html, worker = shell.pop("static/index.html"), shell.pop(f"static/{SERVICE_WORKER}")
    scripts = (name for name in static if name.endswith(".js") and "worker" not in name)
    written = {f"{version}/{name}": data for name, data in shell.items()}
    written[_MANIFEST] = _manifest(version)
    kept = {"version": version, "shell": list(written), "packs": sorted(packs)}
    written["index.html"] = _page(html.decode(), version, scripts)
    written[SERVICE_WORKER] = b"const SITE = %b;\n%b" % (as_json(kept), worker)
    for name, data in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return version
