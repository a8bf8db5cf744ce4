"""What a name between colons is a picture of."""

from collections.abc import Collection
from typing import NamedTuple

from pikprint import vocabulary
from pikprint.messages import either, quoted, tr
from pikprint.problems import did_you_mean, refuse
from pikprint.text.markup import Figure


class Namer(NamedTuple):
    """One of the deck's icons, else a motif, else a word in the deck's language or in English."""

    icons: Collection[str]
    motifs: Collection[str]
    language: str

    def figure(self, name: str, typed: str) -> Figure | None:
        for kind, names in (("icon", self.icons), ("motif", self.motifs)):
            if found := next((one for one in names if _folded(one) == _folded(name)), None):
                return Figure(kind, typed, (found,))
        for language in dict.fromkeys((self.language, "en")):
            if len(pictures := vocabulary.meanings(name, language).pictures) > 1:
                message = tr("{word} has more than one picture", word=quoted(typed))
                raise refuse(message, tr("write {choices}", choices=either(pictures)))
            if pictures:
                return Figure("emoji", typed, pictures)
        return None

    def near(self, name: str) -> str:
        words = (word for code in {self.language, "en"} for word in vocabulary.words_of(code))
        return did_you_mean(name, sorted({*self.icons, *self.motifs, *words})) or ""


def _folded(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())
