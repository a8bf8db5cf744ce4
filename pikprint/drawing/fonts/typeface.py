"""A deck's fonts, with the shipped ones behind them. All text is shaped and measured here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from pikprint.cards import FontFiles
from pikprint.drawing.fonts import families
from pikprint.drawing.fonts.emoji import has_emoji
from pikprint.drawing.fonts.families import (
    SHIPPED,
    free_font_for,
    imitation,
    own_font,
    shipped_font,
)
from pikprint.drawing.fonts.font import Font, Setting
from pikprint.drawing.fonts.paragraphs import Inline, Shaped, StyledText
from pikprint.messages import by_front_end, in_runs, quoted, tr
from pikprint.problems import PikprintError, Problem, Text, place_of
from pikprint.text.formulas import formula, unset_formula
from pikprint.text.letters import (
    clusters,
    is_emoji,
    is_unseen,
    named,
    needs_shaping,
    shows_as_emoji,
)
from pikprint.text.markup import (
    FIGURE,
    STRUCK,
    UNDERLINED,
    Emphasis,
    Figure,
    formulas_in,
    plain,
    spans,
)

_MOST_IN_FULL = 3
_UNMARKED = Emphasis()
_LEAST_RISE = 0.4
_SPACES = str.maketrans("\t\n\r\u00a0\u2009\u202f", " " * 6)
_RULES = str.maketrans("", "", STRUCK + UNDERLINED)


def _gathered(alike: list[Problem]) -> Iterator[Problem]:
    """The first few in full, and the lines of the rest."""
    yield from alike[:_MOST_IN_FULL]
    rest = [one.place for one in alike[_MOST_IN_FULL:] if one.place and one.place.line]
    for source in dict.fromkeys(place.source for place in rest):
        places = [place for place in rest if place.source == source]
        lines = in_runs(place.line or 0 for place in places)
        message = tr("these lines have the same mistake: {lines}", lines=lines)
        yield Problem(places[0], message, alike[0].hint)


def _letters_of(figure: Figure) -> str:
    """Those that its picture needs."""
    if "emoji" in (figure.kind, *figure.parts[1:2]):
        return figure.parts[-1]
    return "" if figure.kind in ("tex", "icon", "count") else figure.typed


def _no_figures(figure: Figure, bold: bool) -> Inline:
    raise NotImplementedError(figure.kind)


class Typeface:
    """Measures are in ems. `rtl` says that the language is written from right to left."""

    def __init__(
        self, own: Sequence[FontFiles] = (), language: str = "en", rtl: bool = False
    ) -> None:
        self.language, self.rtl = str(language), rtl
        self.figure: Callable[[Figure, bool], Inline] = _no_figures
        """Makes the picture for a figure in bold type or in regular."""
        self._own = own
        for files in own:  # A damaged font is reported before anything is drawn.
            for asset, bold in zip(files, (False, True, False, True), strict=True):
                if asset:
                    own_font(asset, bold)
        self._fonts: dict[tuple[str, bool, Emphasis], Font | Figure | None] = {}
        self._others: dict[FontFiles, Typeface] = {}
        # A large deck's texts are each needed only while their card is drawn.
        self.paragraphs = lru_cache(maxsize=2048)(self._paragraphs)

    def led_by(self, files: FontFiles | None) -> "Typeface":
        """With that font before its own."""
        if files is None:
            return self
        if files not in self._others:
            other = self._others[files] = Typeface([files, *self._own], self.language, self.rtl)
            other.figure = self.figure
        return self._others[files]

    def _own_fonts(self, bold: bool, marked: Emphasis) -> Iterator[Font]:
        """A face that a font lacks is imitated where the user has marked it, and not in titles."""
        for files in self._own:
            upright = (bold and files.bold) or files.regular
            sloped = marked.italic and ((bold and files.bold_italic) or files.italic)
            if asset := sloped or upright:
                yield imitation(own_font(asset, bold), marked.bold, marked.italic and not sloped)

    def _draws(self, font: Font, cluster: str) -> bool:
        seen = [letter for letter in cluster.translate(_SPACES) if not is_unseen(letter)]
        if any(letter < " " for letter in seen):
            return False
        glyphs = [font.glyph(letter) or 0 for letter in seen]
        if families.CAN_SHAPE and (len(cluster) > 1 or not all(glyphs)) and seen != [" "]:
            # HarfBuzz may build a letter from its parts, or join several into one.
            shaped = font.shape(Setting(cluster, 0, len(cluster), False, self.language))
            glyphs = [glyph.id for glyph in shaped]
            if any(map(is_emoji, seen)) and sum(glyph.advance > 0 for glyph in shaped) > 1:
                return False
        elif len(seen) > 1 and any(map(is_emoji, seen)):
            return False
        return all(glyphs) and not any(map(font.is_coloured, glyphs))

    def _source(self, cluster: str, bold: bool, marked: Emphasis) -> Font | Figure | None:
        if not families.CAN_SHAPE and any(map(needs_shaping, cluster)):
            return None
        own = self._own_fonts(bold, marked)
        if font := next((one for one in own if self._draws(one, cluster)), None):
            return font
        picture = Figure("emoji", cluster, (cluster,))
        if shows_as_emoji(cluster) and has_emoji(cluster):
            return picture
        may_have = (family for family in SHIPPED if any(map(family.may_have, cluster)))
        shipped = (shipped_font(family, bold, marked.italic) for family in may_have)
        found = next((font for font in shipped if self._draws(font, cluster)), None)
        return found or (picture if has_emoji(cluster) else None)

    def font_for(
        self, cluster: str, bold: bool, marked: Emphasis = _UNMARKED
    ) -> Font | Figure | None:
        """The first font that has the whole cluster, or else its picture as an emoji."""
        if (key := (cluster, bold, marked)) not in self._fonts:
            self._fonts[key] = self._source(cluster, bold or marked.bold, marked)
        return self._fonts[key]

    def _lacking(self, cluster: str, words: str) -> Problem:
        values = {"letter": named(cluster), "text": quoted(plain(words))}
        if not families.CAN_SHAPE and (shows_as_emoji(cluster) or any(map(needs_shaping, cluster))):
            message = tr(
                "{letter} in {text} needs shaping, which pikprint cannot do on this computer",
                **values,
            )
            return Problem(place_of(words), message, tr("put such text in a picture instead"))
        if shows_as_emoji(cluster):
            message = tr("pikprint has no picture for {letter} in {text}", **values)
            hint = tr("flags and the newest emoji are missing: use a picture file")
            return Problem(place_of(words), message, hint)
        hint = tr("replace it")
        if cluster[0].isprintable():
            odd_one = next((one for one in cluster if not self.font_for(one, False)), cluster[0])
            hint = by_front_end(
                tr(
                    "the free font {font} has it: download that, and give {--font} FILE, or add "
                    "`font: FILE` to a deck file",
                    font=free_font_for(odd_one),
                ),
                tr(
                    "the free font {font} has it: download that, and choose its file under "
                    "{--font}",
                    font=free_font_for(odd_one),
                ),
            )
        return Problem(place_of(words), tr("no font has {letter} in {text}", **values), hint)

    def printable(self, words: str) -> str:
        """Without the letters that no font has."""
        return "".join(one for one in clusters(words) if self.font_for(one, True))

    def check(self, texts: Iterable[str]) -> None:
        """Refuse the first letter of each text that would not print."""
        good: set[str] = set()
        by_hint: dict[str, dict[Problem, None]] = defaultdict(dict)
        for words in texts:
            if good.issuperset(words):
                continue
            letters = "".join(
                part if isinstance(part, str) else _letters_of(part) for part, _ in spans(words)
            ).translate(_RULES)
            parts = set(clusters(letters))
            fonts = (
                (one, self.font_for(one, bold))
                for one in sorted(parts - good, key=letters.index)
                for bold in (False, True)
            )
            if lacking := next((one for one, font in fonts if font is None), None):
                problem = self._lacking(lacking, words).naming_its_card()
            elif not all(map(formula, formulas_in(words))):
                problem = unset_formula(words)
            else:
                good |= parts - {"⟦"}
                continue
            by_hint[problem.hint][problem] = None
        if by_hint:
            raise PikprintError(one for alike in by_hint.values() for one in _gathered(list(alike)))

    def _letters(self, words: str, bold: bool) -> Iterator[tuple[str, Font | Inline, str]]:
        """Each with its font or picture, and the marks that strike or underline it."""
        for part, marked in spans(words):
            if isinstance(part, Figure):
                yield FIGURE, self.figure(part, bold or marked.bold), ""
                continue
            # Each kind of line break becomes "\n". The dot keeps one at the very end.
            part = "\n".join(f"{part}.".splitlines())[:-1].replace("\t", " ")
            for cluster in clusters(part):
                rules = ""
                if len(cluster) > 1:
                    rules = "".join(mark for mark in (STRUCK, UNDERLINED) if mark in cluster)
                    cluster = cluster.translate(_RULES)
                if (font := self.font_for(cluster, bold, marked)) is None:
                    raise PikprintError([self._lacking(cluster, words)])
                if isinstance(font, Figure):
                    yield FIGURE, self.figure(font, bold), ""
                    continue
                for letter in cluster:
                    yield letter, font, rules

    def _paragraphs(self, words: str, bold: bool) -> list[StyledText]:
        if not (letters := list(self._letters(words, bold))):
            return []
        signs, sources, rules = zip(*letters, strict=True)
        found, start = [], 0
        for row in "".join(signs).removesuffix("\n").split("\n"):
            first, kept = start + len(row) - len(row.lstrip(" ")), row.strip(" ")
            own = slice(first, first + len(kept))
            found.append(StyledText(kept, sources[own], rules[own], self.language, self.rtl))
            start += len(row) + 1
        return found

    def shape(self, words: str, bold: bool = False) -> Shaped:
        """On one line."""
        one_line = (
            words if words.isprintable() else Text(" ".join(words.splitlines()), place_of(words))
        )
        paragraphs = self.paragraphs(one_line, bold)
        return paragraphs[0].whole if paragraphs else Shaped()

    def width(self, words: str, bold: bool = False) -> float:
        return self.shape(words, bold).width

    def rise(self, words: str, bold: bool = True) -> float:
        """How far the ink reaches above the baseline."""
        return max(_LEAST_RISE, self.shape(words, bold).reach[1])
