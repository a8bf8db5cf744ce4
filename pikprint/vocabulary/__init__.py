"""Words for pictures, in each shipped language.

`words/` is model-made: the things that a child's first words name. `names/` has Unicode's own name
and keywords for every picture. docs/pictures.md gives the form of both.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

LANGUAGES = ("en", "de", "fr", "es", "hu", "ro", "ru", "uk", "ar")
NO_PICTURE = "-"
"""Stands in `words/` for every meaning that has no picture."""

_ARTICLES = {
    "en": "(?:the|an?|some) ",
    "de": "(?:der|die|das|eine?) ",
    "fr": "(?:de la|les?|la|une?|des|du) |(?:de )?l' ?",
    "es": "(?:el|las?|los|una?|unas|unos) ",
    "hu": "(?:az?|egy) ",
    "ro": "(?:un|o|niște) ",
    "ar": "ال(?=..)",
}
_PLURALS = {
    "en": (("s", ""), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("oes", "o"), ("ies", "y")),
    "fr": (("s", ""), ("aux", "au"), ("eux", "eu"), ("oux", "ou")),
    "es": (("s", ""), ("ones", "ón"), ("ines", "ín"), ("ces", "z"),
           *((f"{last}es", last) for last in "lrnjdy")),
    # Romanian's definite article is an ending too.
    "ro": (("ul", ""), ("l", ""), ("le", ""), ("a", "ă"), ("ea", "e"), ("ia", "ie"), ("ua", "")),
    "hu": (("ák", "a"), ("ék", "e"), ("ok", ""), ("ek", ""), ("ök", ""),
           *((f"{last}k", last) for last in "óőúűiu")),
}  # fmt: skip
"""Endings that follow a rule. Other plurals are listed."""
_SPELLINGS = str.maketrans(
    "ёşţ’ʼ`أإآى_-", "еșț'''اااي  ", "\u0301\u0640" + "".join(map(chr, range(0x64B, 0x653)))
)
_LEAST_KNOWN = 1 / 3


class Meanings(NamedTuple):
    pictures: tuple[str, ...] = ()
    sure: bool = False
    """It has one everyday meaning, and that is its one picture."""


class Entry(NamedTuple):
    picture: str
    name: str
    keywords: str


def _folded(word: str) -> str:
    word = unicodedata.normalize("NFC", word).casefold().translate(_SPELLINGS).replace("œ", "oe")
    return " ".join(word.split()).strip(".!")


def _bare(word: str, language: str) -> str:
    return re.sub(f"^(?:{_ARTICLES[language]})", "", word) if language in _ARTICLES else word


def _lines(folder: str, language: str) -> Iterator[list[str]]:
    text = (files(__name__) / folder / f"{language}.txt").read_text("utf-8")
    return (line.split("\t") for line in text.splitlines() if line and not line.startswith("#"))


def _forms(entry: str) -> list[str]:
    """`Hund/+e`, `кошка/-и` and `Apfel/Äpfel` each give a word and its plural."""
    word, *plurals = entry.strip().split("/")
    stems = {"+": word, "-": word[:-1]}
    return [word, *(stems[one[0]] + one[1:] if one[0] in stems else one for one in plurals)]


@cache
def first_words(language: str) -> dict[str, str]:
    """Each picture's usual word, with its article where learners need one."""
    return {picture: _forms(words.split(",")[0])[0] for picture, words in _lines("words", language)}


@cache
def _everyday(language: str) -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for picture, words in _lines("words", language):
        for entry in words.split(","):
            word, *plurals = map(_folded, _forms(entry))
            for form in (word, _bare(word, language), *(_bare(one, language) for one in plurals)):
                found[form][picture] = None
    return {word: tuple(pictures) for word, pictures in found.items()}


@cache
def entries(language: str) -> list[Entry]:
    """Of every picture, in the order of a keyboard."""
    return [Entry(*line) for line in _lines("names", language)]


@cache
def _named(language: str) -> dict[str, tuple[str, ...]]:
    return {_folded(name): (picture,) for picture, name, _ in entries(language)}


def base_code(language: str) -> str | None:
    code = re.split("[-_]", language)[0].casefold()
    return code if code in LANGUAGES else None


def meanings(word: str, language: str) -> Meanings:
    """As lists have it: with an article, a capital, a plural, or a note in brackets."""
    if not (code := base_code(language)):
        return Meanings()
    typed = _folded(
        re.sub(r"\((?:[mfn]|pl|the|der|die|das|l[ea]|el|-.*?)\.?\)|, ?[-¨].*", "", word)
    )
    bare = _bare(typed, code)
    singulars = [bare[: -len(end)] + to for end, to in _PLURALS.get(code, ()) if bare.endswith(end)]
    for table in (_everyday, _named):
        if found := next(filter(None, map(table(code).get, (typed, bare, *singulars))), None):
            pictures = tuple(one for one in found if one != NO_PICTURE)
            # A picture's own name may have other meanings, which nobody has looked for.
            return Meanings(pictures, table is _everyday and found == pictures[:1])
    return Meanings()


def words_of(language: str) -> Iterable[str]:
    code = base_code(language)
    return [*_everyday(code), *_named(code)] if code else []


def language_of(words: Sequence[str], usual: str) -> str:
    """That of a list's column: the `usual` one, unless another knows more of it, and enough."""
    words = [word for word in words if word][:200]

    def known(code: str) -> int:
        return sum(bool(meanings(word, code).pictures) for word in words)

    if 2 * (own := known(usual)) > len(words) or not words:
        return usual
    best = max(LANGUAGES, key=known)
    enough = max(own + 1, min(2, len(words)), _LEAST_KNOWN * len(words))
    return best if known(best) >= enough else usual


def search(word: str, language: str) -> list[Entry]:
    """The pictures that it may mean, the likeliest first. Each has its name in that language."""
    code = base_code(language) or "en"
    by_picture = {entry.picture: entry for entry in entries(code)}
    found = [word.strip()]
    for own in dict.fromkeys((code, "en")):
        wanted = re.escape(_bare(_folded(word), own))
        found += meanings(word, own).pictures
        texts = [(one.picture, _folded(f"{one.name}|{one.keywords}")) for one in entries(own)]
        for pattern in (rf"(^|\|){wanted}($|\|)", rf"\b{wanted}\b", rf"\b{wanted}"):
            found += [picture for picture, text in texts if wanted and re.search(pattern, text)]
        if len(found) > 1:
            break
    return [by_picture[picture] for picture in dict.fromkeys(found) if picture in by_picture]
