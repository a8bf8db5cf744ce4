"""The look that a PDF was printed with, which it carries so that `--like` can repeat it."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from pikprint.art.deck_marks import deck_mark
from pikprint.art.inks import INKS
from pikprint.art.themes import THEMES
from pikprint.deck.deck import Deck
from pikprint.files.reading import MB, read_file
from pikprint.jobs.job import Job
from pikprint.languages.loading import is_shipped
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import at, option, refuse

_START = "pikprint-look:"
_MOST_PDF = 1000 * MB
_WORDS = (
    "size",
    "theme",
    "ink",
    "lang",
    "backs",
    "template",
    "age",
    "as_",
    "seed",
    "grid",
    "pupils",
)
_TICKS = ("hide_answers", "yellowed", "markup", "markup_text", "illustrate", "drawings")


def look_of(job: Job, options: Options) -> str:
    """It holds no card's words."""
    artist, deck = job.artist, job.artist.deck
    sizes = {size: name for name, size in CARD_SIZES.items()}
    numbers = sorted(set(filter(None, job.card_sets or job.sets)))
    look = {
        "size": sizes.get(artist.size) or "{:g}x{:g}".format(*artist.size),
        "theme": next(name for name in THEMES if THEMES[name] is artist.theme),
        "ink": next(name for name in INKS if INKS[name] == artist.ink),
        "lang" if is_shipped(artist.lang) else "own_lang": artist.lang.code,
        "backs": deck.back_design or "new",
        "template": options.template,
        "age": options.age,
        "as_": deck.played_as,
        "seed": None if options.seed is None else str(options.seed),
        "grid": options.grid,
        "pupils": deck.rules.for_a_class and options.pupils,
        **{name: getattr(options, name) for name in _TICKS},
        "mark": numbers and deck_mark(deck),
        "sets": "-".join(map(str, numbers[:1] + numbers[1:][-1:])),
        # Only where the backs show it anyway.
        "name": artist.title == deck.name and deck.name,
    }
    return _START + urlencode({name: value for name, value in look.items() if value})


def name_of_pdf(pdf: str | Path | bytes) -> str:
    if isinstance(pdf, str) and pdf.startswith(_START):
        return tr("an earlier download")
    return tr("this file") if isinstance(pdf, bytes) else quoted(Path(pdf).name)


class Earlier(NamedTuple):
    """The look of the PDF that `--like` names."""

    look: dict[str, str]

    @classmethod
    def read(cls, pdf: str | Path | bytes | None, asked: str = "like") -> "Earlier":
        if pdf is None:
            return cls({})
        if isinstance(pdf, str) and pdf.startswith(_START):  # The studio keeps just the note.
            return cls(dict(parse_qsl(pdf.removeprefix(_START))))
        from pikprint.drawing.raster import keywords_of

        name = name_of_pdf(pdf)
        with at(option(asked)):
            note = keywords_of(pdf if isinstance(pdf, bytes) else read_file(Path(pdf), _MOST_PDF))
            if note is None:
                raise refuse(
                    tr("{name} cannot be read as a PDF", name=name),
                    tr("give the PDF that the cards were printed from"),
                )
            if asked != "like" and not note.startswith(_START):
                return cls({})
            if not note.startswith(_START):
                raise refuse(
                    tr(
                        "{name} does not say how it was printed: it is not from pikprint, or from "
                        "a version before 1.2",
                        name=name,
                    ),
                    tr("give its {--size}, {--theme}, {--ink} and {--lang} yourself"),
                )
        return cls.read(note)

    @property
    def note(self) -> str:
        """What no option can say: whose sets those were."""
        kept = [pair for pair in self.look.items() if pair[0] in ("mark", "name", "sets")]
        return _START + urlencode(kept)

    def filling(self, options: Options) -> Options:
        """What is given wins."""
        look = self.look
        taken: dict[str, Any] = {
            name: look[name] for name in _WORDS if name in look and getattr(options, name) is None
        }
        taken |= {name: True for name in _TICKS if name in look}
        is_open = options.set is None and options.sets is None and options.pupils is None
        if options.is_reprint and is_open and look.get("sets", "").isdecimal():
            taken["set"] = look["sets"]
        with at(option("like")):
            return replace(options, **taken)

    def joined_by(self, deck: Deck, options: Options) -> Deck:
        """The deck with those sets' backs, whatever it has been renamed to since."""
        if self.look.get("mark", "").isdecimal():
            deck = replace(deck, mark=int(self.look["mark"]))
        if options.is_reprint and "name" in self.look:
            deck = replace(deck, series=self.look["name"])
        return deck

    def check(self, job: Job, options: Options) -> None:
        """What the PDF cannot settle is asked for."""
        if (code := self.look.get("own_lang")) and not options.lang and is_shipped(job.artist.lang):
            raise refuse(
                tr("those cards were printed with a language file for {code}", code=quoted(code)),
                tr("give it after {--lang}"),
                option("like"),
            )
        if options.is_reprint and "sets" in self.look and None in (job.card_sets or job.sets):
            raise refuse(
                tr(
                    "that PDF holds the sets {sets}, and each has its own back",
                    sets=self.look["sets"],
                ),
                tr("say which set has lost each card, as in 7:red@2, or give {--set}"),
                option("like"),
            )
