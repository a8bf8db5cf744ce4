"""The teacher's page, which has the same outline for every game."""

from collections.abc import Mapping

from pikprint.content.pages import Block, Paragraph, Points, Section
from pikprint.languages.language import Language


def lesson(
    lang: Language,
    words: Mapping[str, str],
    example: Block | None,
    with_factors: Mapping[str, str] = {},
) -> list[Section]:
    """A teacher's page from the `words` for each of its topics and steps.

    `with_factors` replaces some of them where the theme draws numbers as equal groups.
    """
    pictured = {**words, **with_factors}

    def about(topic: str) -> Section:
        usual, other = Paragraph(words[topic]), Paragraph(pictured[topic])
        return Section(lang(f"guide.{topic}"), [usual], with_factors=[other])

    def steps(texts: Mapping[str, str]) -> Points:
        return Points([texts[step] for step in ("show", "model", "play", "talk")], numbered=True)

    return [
        about("practises"),
        Section(lang("guide.lesson"), [steps(words)], with_factors=[steps(pictured)]),
        *([Section(lang("rulebook.example"), [example])] if example else []),
        Section(lang("guide.materials"), [Paragraph(lang("guide.materials_how"))]),
        about("easier"),
        about("harder"),
    ]
