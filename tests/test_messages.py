"""Problems are data, which a front end can word in its own way."""

import json

from paper import custom_deck, problems

import pikprint
from pikprint.messages import Wording
from pikprint.storage import MemoryStorage
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call


class Shouting(Wording):
    def template(self, template, plural, count):
        return f"!{template}"

    def option(self, option):
        return f"<{option.name}>"


def test_a_message_keeps_its_template_values_and_options():
    (problem,) = problems(pikprint.build, "pik", pikprint.Options(size="300x300"))
    assert (problem.place.option, str(problem.place)) == ("size", "--size")
    assert problem.message.values["size"] == (300, 300)
    assert "larger --paper," in problem.hint and "larger <paper>," in Shouting()(problem.hint)
    assert Shouting()(problem.message).startswith("!!a card of 300 × 300 mm")


def test_a_place_may_be_a_card(write):
    write(b"words", "cat.png")
    (problem,) = problems(pikprint.build, write(custom_deck("title: Cat, image: cat.png")))
    assert (problem.place.line, problem.place.card) == (5, "Cat")


def test_a_users_braces_are_not_placeholders():
    (problem,) = problems(pikprint.build, "pik", pikprint.Options(ink="{x} {0!r}"))
    assert "`{x} {0!r}`" in Shouting()(problem.message)


def test_the_studio_works_with_no_socket_in_the_storage_it_is_handed(here):
    storage = MemoryStorage()
    studio = Studio(storage, Uploads())

    def post(path, **body):
        return studio.handle(Call("POST", path, body=json.dumps(body).encode())).body

    post("printers", readings={"name": "Home", "across": "N"})
    moved = pikprint.build("pik", pikprint.Options(back_offset="-1,0")).files[0]
    assert post("pdf", options={"printer": "home"}) == (moved.name, moved.data)
    assert list(storage.files) == ["printers.yaml"] and not list(here.iterdir())
