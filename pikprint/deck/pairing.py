"""Which of a folder's pictures are fronts, and which back goes behind each."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import PurePosixPath

from pikprint.messages import both, either, quoted, tr
from pikprint.problems import PikprintError, Problem, refuse

# Only words that no picture card is likely to be called, as one may be `dos` or `spate`.
_FRONT = "frontside|fronts?|vorderseiten?|anversos?|rectos?|előlap"
_BACK = "backside|backs?|cardback|r(?:ü|ue?)ckseiten?|reversos?|versos?|hátlap|рубашка"
_GAP = "( - |[ _.-])"
_ANY_CARD = {"card", "cards", "deck", "side", "common"}
_ANY_COPY = {"copy", "kopie", "copia", "copie", "of", "the", "v", "final", "image", "design"}
_ALIKE = tr("name the two sides alike, as in cat.png and cat-back.png")
_NO_FRONT = tr(
    "name the two sides alike, as in cat.png and cat-back.png, or call the back of all cards "
    "back.png. If it is a card, put it in a folder called fronts"
)


def is_side(folder: str, side: str = f"{_FRONT}|{_BACK}") -> bool:
    return bool(re.fullmatch(side, unicodedata.normalize("NFC", folder).strip(), re.IGNORECASE))


def _lies_in(path: str, side: str) -> bool:
    return any(is_side(folder, side) for folder in path.split("/")[:-1])


def _name(path: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(path).stem)


def _is_between_words(name: str, index: int) -> bool:
    before, after = name[:index][-1:], name[index : index + 1]
    return not (before.isalpha() and after.isalpha()) or (before.islower() and after.isupper())


def _without(side: str, path: str) -> str | None:
    """`cat` for `cat-back`, `catBack` and `back_cat`. None if the name has no such word."""
    name = _name(path).strip()
    for found in reversed(list(re.finditer(side, name, re.IGNORECASE))):
        if _is_between_words(name, found.start()) and _is_between_words(name, found.end()):
            before, after = name[: found.start()], name[found.end() :]
            if before:
                return re.sub(f"{_GAP}$", "", before) + after
            return re.sub(f"^{_GAP}", "", after)
    return None


def _subject(side: str, path: str) -> str:
    subject = _without(side, path)
    return (_name(path).strip() if subject is None else subject).casefold()


def _words(subject: str) -> tuple[str | int, ...]:
    """A minus sign that starts a name is no mere gap, and nor are a copy's brackets."""
    words = re.findall(r"^-\d+|\d+|[^\d ._-]+", subject.replace("()", "").replace("[]", ""))
    return tuple(int(word) if word.lstrip("-").isdecimal() else word for word in words)


def _glued(side: str, path: str) -> Hashable:
    """For `catfront` and `catback`. Alone, the second might be a word like `horseback`."""
    parts = re.split(side, _name(path), flags=re.IGNORECASE)
    return tuple(map(str.casefold, parts)) if len(parts) > 1 else (side, path, None)


_READINGS: Sequence[Callable[[str, str], Hashable]] = (
    lambda side, path: _name(path) if side == _FRONT or _lies_in(path, _BACK) else None,
    lambda side, path: _name(path).casefold() if side == _FRONT or _lies_in(path, _BACK) else None,
    lambda side, path: _name(path).casefold() if side == _FRONT else _subject(side, path),
    _subject,
    lambda side, path: _words(_subject(side, path)),
)
"""From the surest: each gives what a front, or a back, has in common with its other side."""


def _pair(
    fronts: list[str], backs: list[str], reading: Callable[[str, str], Hashable]
) -> dict[str, str]:
    alike: dict[Hashable, list[str]] = defaultdict(list)
    for front in fronts:
        alike[reading(_FRONT, front)].append(front)
    pairs: dict[str, str] = {}
    for back in backs:
        found = [front for front in alike.get(reading(_BACK, back), []) if front != back]
        if len(set(map(_name, found))) > 1:
            message = tr(
                "{name} could be the back of {names}", name=quoted(back), names=either(found)
            )
            raise refuse(message, _ALIKE)
        for front in found:
            if pairs.setdefault(front, back) != back:
                raise _two_backs([pairs[front], back])
    return pairs


def _two_backs(backs: list[str]) -> PikprintError:
    message = tr("{names} are backs for the same cards", names=both(backs[:8]))
    return refuse(message, tr("keep one of them"))


def _pairs(fronts: list[str], backs: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for reading in _READINGS:
        used = set(pairs.values())
        free = [path for path in fronts if path not in pairs]
        pairs |= _pair(free, [path for path in backs if path not in used], reading)
    return pairs


def _plain_words(path: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", _subject(_BACK, path)))


def _is_numbered(path: str) -> bool:
    return any(map(str.isdecimal, _name(path)))


def _is_for_all(path: str, paired_backs: Iterable[str] = ()) -> bool:
    """Among numbered backs, `back 7` is only one whose front is missing."""
    in_a_row = _is_numbered(path) and any(map(_is_numbered, paired_backs))
    return _plain_words(path) <= _ANY_CARD | _ANY_COPY and not in_a_row


def _may_be_a_phrase(path: str) -> bool:
    """As `come back` is, and `back-blue` and `zoo card back` are not."""
    starts = re.match(_BACK, _name(path).strip(), re.IGNORECASE)
    return not (starts or _ANY_CARD & _plain_words(path))


def paired(pictures: list[str]) -> tuple[dict[str, str | None], str | None]:
    """Each front in order, with its own back such as `cat-back.png`; and a `back.png` for all."""
    in_folder = [path for path in pictures if _lies_in(path, _BACK)]
    loose = [path for path in pictures if not _lies_in(path, f"{_FRONT}|{_BACK}")]
    named = [path for path in loose if _without(_BACK, path) is not None]
    backs = {*in_folder, *named}
    pairs = _pairs([path for path in pictures if path not in backs], [*in_folder, *named])
    # A front may have the word in its name, as `come back` has.
    odd = sorted(backs.difference(pairs.values()))
    pairs |= _pairs([path for path in odd if path in named and not _is_for_all(path)], odd)
    rest = [path for path in loose if path not in backs and path not in pairs]
    pairs |= _pair(rest, rest, _glued)
    used = set(pairs.values())
    odd = [path for path in pictures if path in backs and path not in used and path not in pairs]
    lone = odd if odd == in_folder and len(odd) == 1 else []
    shared = [path for path in odd if _is_for_all(path, used)] or lone
    if len(shared) > 1:
        raise _two_backs(shared)
    cards = [path for path in odd if path not in shared]
    problems = [
        Problem(
            None, tr("{name} is named as a back, but has no front", name=quoted(path)), _NO_FRONT
        )
        for path in cards
        if pairs or path in in_folder or not (shared or _may_be_a_phrase(path))
    ]
    if problems:
        raise PikprintError(problems[:8])
    fronts = [path for path in pictures if path not in used and path not in shared]
    return {path: pairs.get(path) for path in fronts}, next(iter(shared), None)
