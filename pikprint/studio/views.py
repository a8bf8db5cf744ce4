"""The kit's results in the shape that the page shows them. static/types.d.ts has the same."""

from collections.abc import Iterable

from pikprint.kit.catalogue import gauge_letters
from pikprint.kit.describing import ROW_COLOURS, is_spreadsheet, language_names
from pikprint.kit.editing import MB, MOST_UNPACKED, DeckFile
from pikprint.kit.previews import MOST_PICTURE, Encoded
from pikprint.kit.speaking import Speech
from pikprint.kit.tables import PASTED
from pikprint.kit.topics import topic_covers
from pikprint.problems import Place, Problem
from pikprint.studio.wording import PageWording

Json = dict[str, object]
CARDS_A_PAGE = 12


def data_url(image: bytes | None) -> str | None:
    return image.as_address() if isinstance(image, Encoded) else None


def _where(place: Place, words: PageWording) -> str:
    """Only a file that the user brought has a name that they know."""
    if place.option or place.row is not None or not place.source:
        return ""
    if place.source == PASTED or is_spreadsheet(place.source):
        return words.labels["row"].format(number=place.line) if place.line else ""
    name = place.source.rpartition("/")[2]
    return words.labels["line_of"].format(number=place.line, name=name) if place.line else name


def problems(found: Iterable[Problem], words: PageWording) -> list[Json]:
    """An option's problem names the field to show it beside."""
    shown: list[Json] = []
    for problem in found:
        place = problem.place or Place("")
        named = problem if place.row is not None else problem.naming_its_card()
        shown.append(
            {
                "field": place.option or "",
                "where": _where(place, words),
                "message": words(named.message),
                "hint": words(problem.hint),
            }
        )
    return shown


def setup(speech: Speech) -> Json:
    return {
        "language": speech.code,
        "rtl": speech.lang.rtl,
        "strings": speech.strings("calibrate", "sheet", "proof") | PageWording(speech).labels,
        "languages": language_names(),
        "shipped": DeckFile.shipped_names(),
        "topics": topic_covers(speech.code),
        "colours": {name: speech.lang.spellings(name)[0] for name in ROW_COLOURS},
        "letters": gauge_letters(),
        "cards_a_page": CARDS_A_PAGE,
        "limit": MOST_UNPACKED // MB,
        "picture_limit": MOST_PICTURE // MB,
    }
