"""The decks that come with pikprint."""

from importlib.resources import files
from importlib.resources.abc import Traversable

DEFAULT_DECKS = ("pik", "pi")


def shipped_decks() -> dict[str, Traversable]:
    found = {
        file.name.removesuffix(".yaml"): file
        for file in files("pikprint.decks").iterdir()
        if file.name.endswith(".yaml")
    }
    return {name: found[name] for name in (*DEFAULT_DECKS, *sorted(found))}


def files_of(name: str) -> list[tuple[str, Traversable]]:
    """Those in the folder of its name, by their paths."""
    folder = files("pikprint.decks") / name
    return [(f"{name}/{file.name}", file) for file in (folder.iterdir() if folder.is_dir() else ())]
