"""A field of an Anki note as Anki shows it."""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.cells import Cell, CellPicture, tidy_text
from pikprint.spreadsheets.html_text import HtmlText
from pikprint.text.formulas import formula
from pikprint.text.markup import formulas_in, written_out

GAP = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::")
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*\]")
_SPOKEN = re.compile(r"\[anki:tts[^\[\]]*\](.*?)(?:\[/anki:tts\]|$)", re.S)
_TYPING_BOX = re.compile(r"\[\[type:[^\[\]]*\]\]")
# Anki's furigana: kana in brackets, over the kanji since the last space.
_FURIGANA = re.compile(r" ?(?<![々一-鿿])([々一-鿿]+[ぁ-ん]*)\[([ぁ-ヿ]+)\]")
_INLINE = r"\\\((?P<a>.{1,3000}?)\\\)|\[\$\](?P<b>.{1,3000}?)\[/\$\]"
_DISPLAYED = r"\\\[(?P<c>.{1,3000}?)\\\]|\[\$\$\](?P<d>.{1,3000}?)\[/\$\$\]"
_MATHS = re.compile(rf"{_INLINE}|\s?(?:{_DISPLAYED})\s?", re.S)
_LATEX = re.compile(r"\[latex\](.{1,3000}?)\[/latex\]", re.S | re.I)
_EMBEDDED = re.compile(r"data:image/(\w+)[\w+]*;base64,(.*)", re.S)


def _as_mathjax(found: re.Match[str]) -> str:
    """`[latex]` holds words, with maths between dollars. Other commands cannot be set."""
    text = re.sub(r"\$\$([^$]+)\$\$", r"\\[\1\\]", found[1])
    text = re.sub(r"\$([^$]+)\$", r"\\(\1\\)", text)
    text = re.sub(r"\\begin\{(?:displaymath|equation\*?|math)\}", r"\\[", text)
    text = re.sub(r"\\end\{(?:displaymath|equation\*?|math)\}", r"\\]", text)
    return rf"\[{found[1]}\]" if re.search(r"[\\^_]", _MATHS.sub("", text)) else text


def _formula(found: re.Match[str]) -> str:
    if tex := found["a"] or found["b"]:
        return written_out("tex", tex)
    displayed = written_out("tex", "\\displaystyle " + (found["c"] or found["d"]))
    return f"\n{displayed}\n"


def _picture(address: str) -> CellPicture:
    if found := _EMBEDDED.fullmatch(address):
        return CellPicture(f"picture.{found[1]}", base64.b64decode(found[2]))
    # All of Anki's media are in one folder.
    return CellPicture(re.split(r"[/\\]", unquote(address))[-1])


def _shown(text: str, is_html: bool) -> Cell:
    text, sounds = _SOUND.subn("", _TYPING_BOX.sub("", text))
    pictures, problem = tuple[CellPicture, ...](), None
    if is_html and ("<" in text or "&" in text):
        html = HtmlText(text)
        text, sounds = html.text, sounds or html.has_sound
        pictures = tuple(map(_picture, dict.fromkeys(html.pictures)))
        problem = cell_problems.DRAWING if html.has_drawing else None
    if "[" in text or "\\" in text:
        text = _MATHS.sub(_formula, _LATEX.sub(_as_mathjax, text)).replace("⟧\n\n⟦", "⟧\n⟦")
        text = _FURIGANA.sub(lambda found: written_out("ruby", f"{found[1]}|{found[2]}"), text)
        if not all(map(formula, formulas_in(text))):
            problem = cell_problems.FORMULA
    text = tidy_text(text)
    if sounds and not problem:
        problem = cell_problems.SOUND if text or pictures else cell_problems.ONLY_SOUND
    return Cell(text, problem=problem, pictures=pictures)


def note_field(text: str, is_html: bool) -> Cell:
    if GAP.search(text):
        return Cell("", problem=cell_problems.GAPS)
    try:
        cell = _shown(_SPOKEN.sub("", text), is_html)
        # Words that are only spoken do not show. With nothing else, they are all that there is.
        return cell if cell.is_filled else _shown(_SPOKEN.sub(r"\1", text), is_html)
    except (AssertionError, ValueError):  # How html.parser refuses `<![`, and base64 its mistakes.
        return Cell("", problem=cell_problems.UNKNOWN_LOOK)


def _with_gap(text: str, number: int) -> tuple[str, list[str]]:
    """The text with those gaps open and the others filled, and what goes in them."""
    # For each gap that has begun: whether it is asked for, and its text so far.
    asked, texts, answers = [False], [""], []
    for part in re.split(r"(\{\{c[\d,]+::|\}\})", text):
        if start := GAP.fullmatch(part):
            asked.append(number in map(int, start[1].split(",")))
            texts.append("")
        elif part == "}}" and len(texts) > 1:
            (words, _, hint), is_asked = texts.pop().partition("::"), asked.pop()
            if is_asked and any(asked):  # It is within a larger one.
                is_asked = False
            if is_asked:
                before = "".join(texts)
                in_maths = len(re.findall(r"\\[(\[]", before)) > len(re.findall(r"\\[)\]]", before))
                answers.append(rf"\({words}\)" if in_maths else words)
            texts[-1] += f"[{hint or '...'}]" if is_asked else words
        else:
            texts[-1] += part
    return (texts[0], answers) if len(texts) == 1 else (text, [])


def cloze_cards(text: str, is_html: bool) -> Iterator[tuple[Cell, Cell]]:
    """A front and a back for each number that the gaps have."""
    if "::image-occlusion:" in text:
        yield Cell("", problem=cell_problems.DRAWING), Cell("")
        return
    for number in sorted({int(one) for gap in GAP.findall(text) for one in gap.split(",")}):
        front, answers = _with_gap(text, number)
        yield note_field(front, is_html), note_field(", ".join(answers), is_html)
