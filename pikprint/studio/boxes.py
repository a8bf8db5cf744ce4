"""A box for a pack that is in no deck."""

from dataclasses import dataclass
from functools import partial

from pikprint.kit.boxes import Asset, box
from pikprint.studio.calls import Call, Download
from pikprint.studio.decks import Desk, Person
from pikprint.studio.lists import Upload
from pikprint.studio.parsing import parse


@dataclass
class Measures:
    size: str = ""
    stack: str = ""
    title: str = ""
    image: Upload | None = None


def make(desk: Desk, call: Call) -> Download:
    given, person = parse(Measures, call.body), Person(desk.storage, call)
    options = person.options(size=given.size, stack=given.stack, lang=call.speech.code)
    own = given.image
    image = Asset(own.digest, own.name, partial(desk.uploads.read, own.digest)) if own else None
    (file,) = box(options, given.title.strip(), image).files
    return Download(file.name, file.data)
