"""Ready lists of pictures, with their words in every shipped language."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from pikprint.vocabulary import LANGUAGES, first_words


class Topic(NamedTuple):
    title: str
    colour: str
    pictures: str = ""
    rows: str = ""
    cover: str = ""
    """Emoji that stand for its `rows` on a page."""

    def title_in(self, code: str) -> str:
        return self.title.split("|")[LANGUAGES.index(code)]

    def table(self) -> list[dict[str, str]]:
        """By the columns `image` and each language's code."""
        rows = [row.split("|") for row in self.rows.splitlines()]
        for picture in self.pictures.split():
            rows.append([picture, *(first_words(code)[picture] for code in LANGUAGES)])
        return [
            {"image": image, **dict(zip(LANGUAGES, words * len(LANGUAGES), strict=False))}
            for image, *words in rows
        ]


@cache
def topics() -> dict[str, Topic]:
    text = (files(__package__) / "topics.yaml").read_text("utf-8")
    return {name: Topic(**keys) for name, keys in yaml.safe_load(text).items()}
