"""The page, its scripts and icons, and the service worker that keeps them.

The scripts lie in a folder named by their hash, so that versions cannot mix.
"""

import base64
import hashlib
import re
import tempfile
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

from pikprint.kit.browser import svg_as_png
from pikprint.kit.speaking import Speech
from pikprint.studio.wording import PageWording
from pikprint.web.bundles import walk
from pikprint.web.downloads import BuildError, run
from pikprint.web.packing import Pack, as_json, write_tree

SERVICE_WORKER = "service-worker.js"
LICENCES = "licences.txt"
_MANIFEST = "manifest.webmanifest"
_NAVY = "#23407f"
_ICON_SIZES = (192, 512)
_JOINED = ("main.js", "worker.js", "boot.js", "studio.css", "web.css")
_EARLY_WORDS = ("working", "web_load", "web_stuck", "web_try_again")
_FONT_RULE = re.compile(r"@font-face *\{[^}]*url\(\"?\.\./fonts/([^)\"]+)\"?\)[^}]*\}")
_HEAD = f"""\
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; \
script-src 'self' 'sha256-{{boot}}'; style-src 'self' 'unsafe-inline'; \
img-src 'self' data: blob:; font-src data: blob:">
<meta name="theme-color" content="{_NAVY}">
<link rel="manifest" href="{_MANIFEST}">
<link rel="apple-touch-icon" href="static/icon-192.png">
<title>"""
_NOTICES = """\
<noscript>{stuck}</noscript>
<p id="loading" role="status" hidden><span id="loading-words"></span>
<span id="loading-size" aria-hidden="true"></span>
<progress id="loading-bar" aria-labelledby="loading-words"></progress>
<button id="load-again" type="button" hidden></button></p>
<p id="unkept" role="alert"></p>
<script>{boot}</script>"""
_FOOTER = f"""\
<p><span id="private"></span> <span id="switched-off"></span></p>
<button id="keep-offline" type="button" hidden></button>
<span id="offline-status" role="status"></span>
<button id="install" type="button" hidden></button>
<a id="licences" href="{LICENCES}" target="_blank" hidden></a>"""


def _static_files() -> dict[str, bytes]:
    """The studio's, and ours. Our edition.js takes the place of its own."""
    found: dict[str, bytes] = {}
    for package in ("pikprint.studio", "pikprint.web"):
        found.update(walk(files(package) / "static", "static"))
    return dict(sorted(found.items()))


def font_rules() -> list[tuple[str, str]]:
    """The style sheet's, each with the name of its font. fonts.js applies them."""
    css = _static_files()["static/base.css"].decode()
    return [(found[0], found[1]) for found in _FONT_RULE.finditer(css)]


def _icon(drawing: bytes, size: int) -> bytes:
    """With a margin, since phones cut an icon to their own shape."""
    inner = drawing.replace(b"<svg", b'<svg x="17" y="17" width="66" height="66"', 1)
    ground = f'<path d="M0 0h100v100H0z" fill="{_NAVY}"/>'.encode()
    return svg_as_png(b'<svg viewBox="0 0 100 100">%b%b</svg>' % (ground, inner), size)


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
    app = {"name": "pikprint", "start_url": ".", "display": "standalone", "icons": icons}
    return as_json(app | {"theme_color": _NAVY, "background_color": _NAVY})


def _joined(static: Mapping[str, bytes], modules: Path) -> dict[str, str]:
    """A slow line would find the scripts one import at a time."""
    with tempfile.TemporaryDirectory() as folder:
        write_tree(folder, static)
        run("node", Path(__file__).with_name("join.mjs"), modules, Path(folder, "static"), *_JOINED)
        return {name: Path(folder, "joined", name).read_text("utf-8") for name in _JOINED}


def _early_words(code: str, first: Iterable[Pack]) -> dict[str, object]:
    labels = PageWording(speech := Speech(code)).labels
    words: dict[str, object] = {key: labels[key] for key in _EARLY_WORDS}
    return words | {
        "dir": "rtl" if speech.lang.rtl else "ltr",
        "packs": [name for name, _ in first],
    }


def _after(html: str, pattern: str, new: str) -> str:
    """`new` follows what the pattern's group has, in place of the rest."""
    html, count = re.subn(pattern, lambda found: found[1] + new, html, count=1)
    if not count:
        raise BuildError(f"the studio's page has no {pattern}")
    return html


def _page(html: str, joined: Mapping[str, str], first: Mapping[str, Iterable[Pack]]) -> str:
    """It has its own styles and first words, so no other file can leave it blank."""
    words = {code: _early_words(code, packs) for code, packs in first.items()}
    boot = f"{{const WORDS={as_json(words).decode()};{joined['boot.js']}}}"
    digest = base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode()
    style = (_FONT_RULE.sub("", joined["studio.css"]) + joined["web.css"]).replace("url(./", "url(")
    style = re.sub(r"url\((?!\"?data:)(\"?)", r"url(\1static/", style)
    html = _after(html, r"()<title>", _HEAD.format(boot=digest))
    html = _after(html, r'()<link rel="stylesheet"[^>]*>', "")
    html = _after(html, r"()</head>", f"<style>{style}</style></head>")
    html = _after(html, r'(<footer id="edition"[^>]*>)', _FOOTER)
    notices = _NOTICES.format(stuck=escape(str(words["en"]["web_stuck"])), boot=boot)
    return _after(html, r'(<div id="notices"[^>]*>)', notices)


def write_shell(folder: Path, site: Mapping[str, Any], packs: Iterable[str], modules: Path) -> str:
    """`site` tells the page's scripts which pack holds what. Gives the version."""
    static = _static_files() | {"static/site.js": b"export default %b;\n" % as_json(site)}
    joined = _joined(static, modules)
    page = _page(static["static/index.html"].decode(), joined, site["first"])
    version = hashlib.sha256(b"".join([page.encode(), *static.values()])).hexdigest()[:12]

    def versioned(text: str) -> bytes:
        """Scripts too name pictures by their place in the installed studio."""
        return re.sub(r'(?<=["(])static/', f"{version}/static/", text).encode()

    own = {name: data for name, data in static.items() if name.endswith((".svg", "/site.js"))}
    own |= {f"static/icon-{one}.png": _icon(static["static/icon.svg"], one) for one in _ICON_SIZES}
    own |= {f"static/{name}": versioned(joined[name]) for name in ("main.js", "worker.js")}
    shell = {f"{version}/{name}": data for name, data in own.items()}
    shell[_MANIFEST] = _manifest(version)
    kept = {"version": version, "shell": [*shell, LICENCES], "packs": sorted(packs)}
    keeper = b"const SITE = %b;\n%b" % (as_json(kept), static[f"static/{SERVICE_WORKER}"])
    write_tree(folder, shell | {"index.html": versioned(page), SERVICE_WORKER: keeper})
    return version
