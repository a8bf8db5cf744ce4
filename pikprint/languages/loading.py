"""Reads language files and checks them against English."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path

from pikprint.cards import Asset, FontFiles
from pikprint.files.folders import DiskFolder
from pikprint.files.keys import in_line_order
from pikprint.files.reading import is_yaml, read_file
from pikprint.files.scalars import sentence, unquoted, words
from pikprint.files.tree import place_of_key, read_tree
from pikprint.languages.language import PLACEHOLDER, Language, Phrase, locale_of
from pikprint.languages.retired import MOVED, RETIRED
from pikprint.messages import both, by_front_end, quoted, tr
from pikprint.messages.tags import best_match
from pikprint.problems import Problem, Text, at, choose_from, place_of, refuse, suggest

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_KEYS = ("language", "name", "font", "text")
_MAY_STAY = ("pik.title", "pi.title", "card.joker")
"""Names that many languages share with English."""
Finder = Callable[[Text], Asset]


@cache
def shipped_languages() -> tuple[str, ...]:
    names = (file.name for file in files(__package__).iterdir())
    codes = [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


def parse_code(code: str) -> str:
    """A language's code as BCP 47 writes it."""
    if code in shipped_languages():
        return code
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(code.strip().replace("-", "_"))).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        hint = tr("use a code such as de, it or pt-BR")
        raise refuse(tr("{code} is not a language code", code=quoted(code)), hint) from None


def _flatten(tree: Mapping[str, object], prefix: str = "") -> Iterator[tuple[Text, object]]:
    for name, value in tree.items():
        key = Text(prefix + name, place_of(name))
        if isinstance(value, dict) and not (prefix + name).count("."):
            yield from _flatten(value, key + ".")
        else:
            yield key, value


def _braced(name: str) -> str:
    return f"{{{name}}}"


def _flaws(key: str, entry: Phrase, wanted: set[str], whole: bool) -> Iterator[Problem]:
    """In its bold type, and in its use of the `wanted` placeholders."""
    hint = (
        tr("`{key}` takes {placeholders}", key=key, placeholders=both(map(_braced, sorted(wanted))))
        if wanted
        else tr("`{key}` takes no placeholders", key=key)
    )
    for form in entry.forms.values():
        used = set(PLACEHOLDER.findall(form))
        for name in sorted(used - wanted):
            message = tr("{name} is not a placeholder here", name=_braced(name))
            yield Problem(form.place, message, hint)
        if form.count("**") % 2:
            message = tr("{form} starts bold type and does not end it", form=quoted(form))
            yield Problem(form.place, message, tr("put ** on both sides of the words"))
        if {"{", "}"} & set(PLACEHOLDER.sub("", form)):
            yield Problem(form.place, tr("{form} has a stray brace", form=quoted(form)), hint)
        elif whole and used <= wanted:
            # "One card" may well leave the count out; the form for all other counts may not.
            optional = set() if form is entry.forms["other"] else {"count"}
            for name in sorted(wanted - used - optional):
                yield Problem(form.place, tr("{name} is left out", name=_braced(name)), hint)


def _entry(key: str, value: object, english: Phrase | None, whole: bool) -> Phrase:
    forms = value if isinstance(value, dict) else {"other": value}
    for name in forms:
        if name not in PLURAL_FORMS:
            message = tr("{name} is not a plural form", name=quoted(name))
            raise refuse(message, tr("put text that starts with {{ in quotes"), place_of(name))
    if "other" not in forms:
        raise refuse(
            tr("`{key}` has no `other` form", key=key),
            tr("add it: it is used when no other form fits"),
        )
    entry = Phrase({name: sentence(form) for name, form in forms.items()})
    if english is None:
        return entry
    if problems := list(_flaws(key, entry, english.placeholders, whole)):
        raise in_line_order(problems)
    return entry


def read_entries(
    tree: object, english: Mapping[str, Phrase] | None, problems: list[Problem], whole: bool = False
) -> dict[str, Phrase]:
    """With `whole`, a string must use all of its placeholders, as a translation should."""
    if not isinstance(tree, dict):
        raise refuse(
            tr("`text` needs keys with values"), tr("for example `card.or_eleven: or eleven`")
        )
    entries: dict[str, Phrase] = {}
    for key, value in _flatten(tree):
        with at(key.place, problems):
            if key in RETIRED or key.startswith(MOVED):
                continue
            if english is not None and key not in english:
                raise refuse(tr("there is no string {key}", key=quoted(key)), suggest(key, english))
            if key in entries:
                raise refuse(tr("{key} is repeated", key=quoted(key)), tr("keep one of the two"))
            if value != "" or not whole:
                entries[key] = _entry(key, value, english[key] if english else None, whole)
    return entries


def unprinted_overrides(tree: Mapping[str, object]) -> Iterator[Problem]:
    for key, _ in _flatten(tree):
        if key in RETIRED:
            message = tr("{key} is no longer printed", key=quoted(key))
            yield Problem(
                key.place,
                message,
                tr("delete its line"),
            )


def _font(value: object, find: Finder) -> FontFiles:
    names = value if isinstance(value, dict) else {"regular": value}
    for key in names:
        if key not in FontFiles._fields:
            raise refuse(tr("unknown key {key}", key=quoted(key)), suggest(key, FontFiles._fields))
    return FontFiles(**{str(key): find(unquoted(name)) for key, name in names.items()})


def _stand_ins(code: str, english: Language) -> dict[str, Phrase]:
    """From the shipped language of that code, else from English."""
    base = best_match([code], shipped_languages())
    other = _shipped(base) if base else english
    return {
        key: Phrase(entry.forms, entry.code or other.code) for key, entry in other.entries.items()
    }


def _is_untranslated(key: str, entry: Phrase, stand_in: Phrase) -> bool:
    """It is still the English that its file started with."""
    has_words = any(map(str.isalpha, PLACEHOLDER.sub("", entry.forms["other"])))
    is_english = stand_in.code == "en" and set(entry.forms.values()) <= set(stand_in.forms.values())
    return is_english and has_words and key not in _MAY_STAY


def read_language(
    data: bytes, source: str, english: Language | None, find: Finder | None = None
) -> Language:
    """`find` gives the files beside a user's own language file."""
    problems: list[Problem] = []
    tree = read_tree(data, source, problems)
    for key in tree:
        if key not in _KEYS:
            problems.append(
                Problem(
                    place_of(key), tr("unknown key {key}", key=quoted(key)), suggest(key, _KEYS)
                )
            )
    code, entries = "en", {}
    with at(getattr(tree.get("language"), "place", tree.place), problems):
        if "language" not in tree:
            raise refuse(
                tr("`language` is missing"), tr("add the language's code, as in `language: de`")
            )
        code = parse_code(words(tree["language"]))
    with at(getattr(tree.get("text"), "place", tree.place), problems):
        known = english.entries if english else None
        entries = read_entries(tree.get("text") or {}, known, problems, whole=True)
    font = FontFiles()
    if find and tree.get("font"):
        with at(place_of_key(tree, "font"), problems):
            font = _font(tree["font"], find)
    if problems:
        raise in_line_order(problems)
    if english:
        others = _stand_ins(code if find else "en", english)
        if find:
            entries = {
                key: one
                for key, one in entries.items()
                if not _is_untranslated(key, one, others[key])
            }
        entries = others | entries
    rtl = code != "en" and locale_of(code).text_direction == "rtl"
    return Language(str(code), str(tree.get("name") or code), entries, source, font, rtl)


@cache
def _shipped(code: str) -> Language:
    data = read_file(files(__package__) / f"{code}.yaml")
    return read_language(data, f"{code}.yaml", None if code == "en" else _shipped("en"))


def is_shipped(lang: Language) -> bool:
    return lang.code in shipped_languages() and lang.source == _shipped(lang.code).source


def load_language(name: str) -> Language:
    """A shipped language by its code or name, or a language file by its path."""
    if is_yaml(name):
        return read_language(
            read_file(Path(name)), name, _shipped("en"), DiskFolder(Path(name).parent).find
        )
    typed = name.strip().casefold()
    if code := best_match([typed], shipped_languages()):
        return _shipped(code)
    for code in shipped_languages():
        if typed in (_shipped(code).name.casefold(), str(locale_of(code).english_name).casefold()):
            return _shipped(code)
    raise refuse(
        tr("there is no language {name}", name=quoted(name)),
        by_front_end(
            tr(
                "choose from {codes}, or translate the file from `pikprint new my-language.yaml "
                "--language CODE`",
                codes=", ".join(shipped_languages()),
            ),
            choose_from(shipped_languages()),
        ),
    )
