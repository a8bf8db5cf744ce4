"""The typeface for a language and a deck's own fonts."""

from collections.abc import Sequence

from pikprint.cards import FontFiles
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.languages.language import Language


def typeface_for(lang: Language, own: Sequence[FontFiles] = ()) -> Typeface:
    return Typeface([*own, lang.font], lang.code, lang.rtl)
