"""Asking the studio as its page does, with no browser."""

import io
import json

from PIL import Image

from pikprint.studio.app import installed_studio
from pikprint.studio.calls import Call


def png(colour, size=(630, 880)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class Asker:
    """Each has a studio of its own, on the same folder."""

    def __init__(self):
        self.studio = installed_studio()

    def __call__(self, path, body=None, status=200, **query):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        reply = self.studio.handle(Call("GET" if body is None else "POST", path, query, data))
        assert reply.status == status, reply.body
        return reply.body

    def upload(self, name, data):
        return {"name": name, "digest": self("files", data)["digest"]}

    def change(self, deck, status=200, **change):
        reply = self("change", change, status, deck=deck)
        return reply["deck"] if status == 200 else reply["problems"]

    def paste(self, text, title="Words"):
        return self.change("", add={"table": {"text": text}, "title": title})

    def open(self, name, data, status=200):
        return self("open", [self.upload(name, data)], status)

    def pdf(self, deck, **query):
        return self("download", deck=deck, **query).data
