"""Lists what programs may rely on. Run on a release, it writes that release's `released.json`."""

import dataclasses
import inspect
import json
import shlex
import sys
from pathlib import Path

from click.testing import CliRunner

import pikprint
from pikprint.cli import main
from pikprint.studio.app import create_app

COMMANDS = [
    "build --parts all --lang hu",
    "build pik --only 7 --sets 2",
    "build pi --pupils 9 --parts cards --dry-run",
    "worksheets pik --level 2",
    "worksheets pi",
    "export times-tables --to png --dpi 30",
    "export times-tables --to tts --dpi 30",
    "export pi --to cutter --no-extras",
    "calibrate",
    "calibrate --save home --across N",
    "verify pik --have 1-16x4,17,odd,odd",
    "solve --table 1,6 --hand 17 --ways",
    "simulate pik --games 2",
    "simulate pi --games 2",
    "list",
]
REQUEST = {
    "speak": "de",
    "deck": {
        "name": "pik",
        "files": {},
        "settings": {"title": "Mine", "theme": "bold", "language": "hu"},
        "colours": {"red": {"background": "#ff0000", "motif": "fish"}},
        "back": {"colour": "#003366"},
        "pictures": {},
    },
    "options": {"paper": "letter", "pupils": "5", "layout": "manual", "reverse_backs": "on"},
    "parts": ["cards", "worksheets"],
    "part": "cards",
    "sheet": 1,
    "back": True,
    "width": 100,
    "readings": {"name": "school", "across": "N", "down": "9"},
}


def keys(value, path=""):
    """The path of every key in a JSON value."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            # The page's own strings are no interface.
            yield from keys(inner, f"{path}.{key}") if key != "strings" else ()
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")


def python_api():
    for name in pikprint.__all__:
        thing = getattr(pikprint, name)
        for position, one in enumerate(inspect.signature(thing).parameters.values()):
            order = "" if one.kind == one.KEYWORD_ONLY else f" at {position}"
            plain = isinstance(one.default, int | str | None | tuple)
            yield f"{name}({one.name}{f'={one.default!r}' if plain else ''}){order}"
    made = pikprint.build("pi", pikprint.Options(parts="box"))
    problem = pikprint.verify("pik", "1x2").warnings[0]
    deck, solution, played = (
        pikprint.load_deck("pik"),
        pikprint.solve("1", "1"),
        pikprint.simulate("pi", games=1),
    )
    results = [
        made,
        made.files[0],
        made.advice[0],
        problem,
        deck,
        deck.cards[0],
        deck.rules,
        solution,
        solution.takes[0],
    ]
    for result in (*results, pikprint.verify("pi"), played, pikprint.PikprintError([problem])):
        fields = dataclasses.fields(result) if dataclasses.is_dataclass(result) else ()
        for name in {*dir(result), *(field.name for field in fields)} - {
            *dir(()),
            *dir(ValueError),
        }:
            if not name.startswith("_"):
                yield f"{type(result).__name__}.{name}"


def command_line():
    for name, command in main.commands.items():
        for one in command.params:
            yield from (f"{name} {flag}" for flag in (*one.opts, *one.secondary_opts))
    for number, command in enumerate(COMMANDS):
        writes = command.startswith(("build", "worksheets", "export", "calibrate"))
        result = CliRunner().invoke(
            main, shlex.split(f"{command} --json" + f" -o {number}" * writes)
        )
        yield f"{command} exits with {result.exit_code}"
        yield from (f"{command} has {key}" for key in keys(json.loads(result.stdout)))
        for file in Path(str(number)).rglob("*.*"):
            yield f"{command} writes {file.relative_to(str(number)).as_posix()}"


def studio_api():
    client = create_app().test_client()
    sent = client.post("/api/files", data=b"a")
    replies = {
        f"POST {name}": client.post(f"/api/{name}", json=REQUEST)
        for name in ("preview", "summary", "pdf", "zip", "deck", "save", "test-sheet", "printers")
    }
    replies |= {
        "POST files": sent,
        "GET files": client.get(f"/api/files/{sent.json['digest']}"),
        "GET forgotten": client.get("/api/files/0"),
        "GET setup": client.get("/api/setup?speak=de"),
        "GET printers": client.get("/api/printers"),
        "POST open": client.post(
            "/api/open?name=a.yaml", data=b"game: custom\ncards: [{title: a}]"
        ),
        "POST refused": client.post("/api/pdf", json={"options": {"paper": "x"}}),
        "POST malformed": client.post("/api/pdf", data=b"["),
    }
    for name, reply in replies.items():
        yield f"{name} gives {reply.status_code} {reply.headers.get('Content-Disposition', 'JSON')}"
        yield from (f"{name} has {key}" for key in keys(reply.json if reply.is_json else None))


def contract():
    return sorted({*python_api(), *command_line(), *studio_api()})


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(contract(), indent=0) + "\n", "utf-8")
