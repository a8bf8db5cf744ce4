"""A deck's fonts, with the shipped ones behind them. All text is shaped and measured here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from pikprint.cards import FontFiles
from pikprint.drawing.fonts import families
from pikprint.drawing.fonts.families import SHIPPED, free_font_for, own_font, shipped_font
from pikprint.drawing.fonts.font import Font, Setting
from pikprint.drawing.fonts.paragraphs import Inline, Shaped, StyledText
from pikprint.messages import by_front_end, in_runs, quoted, tr
from pikprint.problems import PikprintError, Problem, Text, place_of
from pikprint.text.formulas import formula, unset_formula
from pikprint.text.letters import clusters, is_emoji, is_unseen, named, needs_shaping
from pikprint.text.markup import (
    FIGURE,
    STRUCK,
    UNDERLINED,
    Figure,
    formulas_in,
    plain,
    spans,
)

_MOST_IN_FULL = 3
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
        chosen = {
            False: [one.regular for one in own],
            True: [one.bold or one.regular for one in own],
        }
        self._own = {
            bold: [own_font(asset, bold) for asset in assets if asset]
            for bold, assets in chosen.items()
        }
        self._fonts: dict[tuple[str, bool], Font | None] = {}
        # A large deck's texts are each needed only while their card is drawn.
        self.paragraphs = lru_cache(maxsize=2048)(self._paragraphs)

    def _candidates(self, cluster: str, bold: bool) -> Iterator[Font]:
        yield from self._own[bold]
        for family in SHIPPED:
            if any(map(family.may_have, cluster)):
                yield shipped_font(family, bold)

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

    def font_for(self, cluster: str, bold: bool) -> Font | None:
        """The first font that has the whole cluster."""
        if (cluster, bold) not in self._fonts:
            usable = families.CAN_SHAPE or not any(map(needs_shaping, cluster))
            found = (
                font
                for font in self._candidates(cluster, bold)
                if usable and self._draws(font, cluster)
            )
            self._fonts[cluster, bold] = next(found, None)
        return self._fonts[cluster, bold]

    def _lacking(self, cluster: str, words: str) -> Problem:
        values = {"letter": named(cluster), "text": quoted(plain(words))}
        if not families.CAN_SHAPE and any(map(needs_shaping, cluster)):
            message = tr(
                "{letter} in {text} needs shaping, which pikprint cannot do on this computer",
                **values,
            )
            return Problem(place_of(words), message, tr("put such text in a picture instead"))
        glyphs = ((font, font.glyph(cluster[0])) for font in self._own[False])
        if any(glyph and font.is_coloured(glyph) for font, glyph in glyphs):
            message = tr(
                "{letter} in {text} is a colour emoji, which cannot be printed from a font",
                **values,
            )
            return Problem(
                place_of(words), message, tr("use a picture of it, or the free font Noto Emoji")
            )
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
                part if isinstance(part, str) else "" if part.kind == "tex" else part.typed
                for part, _ in spans(words)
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
                yield FIGURE, self.figure(part, bold or marked), ""
                continue
            # Each kind of line break becomes "\n". The dot keeps one at the very end.
            part = "\n".join(f"{part}.".splitlines())[:-1].replace("\t", " ")
            for cluster in part if part.isascii() else clusters(part):
                rules = ""
                if len(cluster) > 1:
                    rules = "".join(mark for mark in (STRUCK, UNDERLINED) if mark in cluster)
                    cluster = cluster.translate(_RULES)
                if (font := self.font_for(cluster, bold or marked)) is None:
                    raise PikprintError([self._lacking(cluster, words)])
                yield from ((letter, font, rules) for letter in cluster)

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
        return next((paragraph.whole for paragraph in self.paragraphs(one_line, bold)), Shaped())

    def width(self, words: str, bold: bool = False) -> float:
        return self.shape(words, bold).width

    def rise(self, words: str, bold: bool = True) -> float:
        """How far the ink reaches above the baseline."""
        return max(_LEAST_RISE, self.shape(words, bold).reach[1])
