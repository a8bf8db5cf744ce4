"""Every shipped language has every string and every message, and each string is used."""

import io
import json
import re
from pathlib import Path
from string import Formatter

import pytest
from asking import Asker
from babel.messages.pofile import read_po
from paper import problems

import pikprint
from pikprint.games import GAMES, LIST_GAMES
from pikprint.languages import load_language, shipped_languages
from pikprint.messages.extracting import extracted

PACKAGE = Path(pikprint.__file__).parent
TRANSLATED = shipped_languages()[1:]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_shipped_language_has_every_string_and_plural(code):
    lang, english = load_language(code), load_language("en")
    assert [key for key, entry in lang.entries.items() if entry.code] == []
    same = [key for key in english.entries if lang.entries[key].forms == english.entries[key].forms]
    assert len(same) < len(english.entries) / 12
    for key, entry in lang.entries.items():
        if len(entry.forms) > 1:
            assert {lang.locale.plural_form(n) for n in range(1, 130)} <= set(entry.forms), key


def placeholders(words):
    return {(name, form) for _, name, form, _ in Formatter().parse(words) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_shipped_language_has_every_message_with_its_placeholders(code):
    catalogue = read_po(io.BytesIO((PACKAGE / f"messages/{code}.po").read_bytes()))
    have, need = (
        {(one.context, one.id) for one in all if one.id} for all in (catalogue, extracted())
    )
    assert have == need
    for message in (one for one in catalogue if one.id):
        forms = message.string if message.pluralizable else [message.string]
        wanted = placeholders(message.id[-1] if message.pluralizable else message.id)
        assert all(forms) and not message.fuzzy, message.id
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        for form in forms:
            # "One card" may leave its count out.
            optional = (
                {("count", ","), ("count", "")}
                if message.pluralizable and form != forms[-1]
                else set()
            )
            assert wanted - optional <= placeholders(form) <= wanted, form
            assert form.count("`") % 2 == 0, form


def test_every_string_is_used():
    """By its whole key, or as one of a family whose other members the code names too."""
    code = "".join(
        file.read_text("utf-8") for file in PACKAGE.rglob("*.py") if file.name != "retired.py"
    )
    code += (PACKAGE / "studio/static/printers.js").read_text("utf-8")
    names = set(re.findall(r"[\w-]+", code.lower()))
    # Such as f"guide.{topic}".
    families = set(re.findall(r"[\"']([a-z_.]+[_.])\{", code))

    def is_used(key):
        section, _, name = key.partition(".")
        if section in GAMES and name in ("title", "tagline", "ages", "credits"):
            return True  # Every game is asked for these.
        if section in LIST_GAMES and re.fullmatch(r"goal|setup|step_[123]|end", name):
            return True
        if re.search(f"[\"']{re.escape(key)}[\"']", code):
            return True
        if f"{section}." in families and (f'"{name}"' in code or f"'{name}'" in code):
            return True
        rests = [
            whole.removeprefix(family)
            for whole in (key, name)
            for family in families
            if whole.startswith(family) and family != f"{section}."
        ]
        rests += [name.partition("_")[2]] * (section == "guide")
        return any(
            rest in names or (set(rest.split("_")) <= names and section == "guide")
            for rest in rests
        )

    assert [key for key in load_language("en").entries if not is_used(key)] == []
    assert not any(map(is_used, ["pik.deal_cards", "box.no_such_tab"]))


@pytest.mark.parametrize("variable", ["PIKPRINT_LANG", "LANGUAGE"])
def test_the_terminal_speaks_the_users_language_and_programs_get_english(
    run, monkeypatch, variable
):
    monkeypatch.setenv(variable, "ru_RU.UTF-8")
    for command in (
        "build pik --paper x",
        "build pik --papre a4",
        "build pik --sets many",
        "verify",
    ):
        assert re.match(r"Ошибка: ", run(command, 2).stderr)
    assert not re.search(r"Wrote|sheet|Print|Warning", run("build pi --reverse-backs").output)
    told = json.loads(run("build pi --reverse-backs --json").stdout)
    (problem,) = problems(pikprint.build, "nothing")
    for words in (told["advice"][0], told["warnings"][0]["message"], problem.message):
        assert bool(re.search("[а-я]", words)) == (variable == "PIKPRINT_LANG")


@pytest.mark.parametrize("code", shipped_languages())
@pytest.mark.parametrize(
    "options",
    [
        {"size": "300x300"},
        {"sides": "fold", "bleed": "3"},
        {"pupils": "1"},
        {"margin": "99"},
        {"sets": "3", "sides": "manual long"},
    ],
)
def test_the_studio_shows_no_flag_or_command(code, options):
    (ask := Asker()).change("pik", set=options | {"whole_kit": "true"})
    told = ask("summary", deck="pik", speak=code)
    words = json.dumps(
        told.get("advice") or [(one["message"], one["hint"]) for one in told["problems"]],
        ensure_ascii=False,
    )
    assert "--" not in words and "pikprint " not in words
    assert bool(re.search(r"\b(the|cannot|choose)\b", words)) == (code == "en")
