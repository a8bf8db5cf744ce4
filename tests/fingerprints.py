"""Small pictures of backs. Run under version 1.0, it stores those that must never change."""

from itertools import product
from pathlib import Path

from paper import printed
from PIL import Image

STORED = Path(__file__).parent / "data" / "original-backs.png"
SIZE = (32, 44)
THEMES, INKS = ("garden", "classic", "bold"), ("colour", "low", "mono")
CASES = [
    *(
        (deck, {"theme": theme, "ink": ink, **more})
        for theme, ink in product(THEMES, INKS)
        for deck, more in (("pik", {}), ("pi", {"set": 6}))
    ),
    ("pi", {}),
    ("pi", {"size": "39x53", "ink": "mono"}),
    ("pik", {"size": "39x53", "set": 23}),
    ("pik", {"size": "landscape", "set": 1}),
    ("pik", {"lang": "hu", "size": "tarot"}),
    ("e", {"size": "mini", "set": 12}),
    ("times-tables", {"only": "42", "set": 2}),
]


def back_of(deck, per_mm=4, **options):
    return printed(deck, **{"only": "1", "layout": "shop", "bleed": "0", **options}).picture(
        1, per_mm
    )


def fingerprint(deck, **options):
    return back_of(deck, 6, **options).resize(SIZE, Image.Resampling.BOX)


def stored(place):
    with Image.open(STORED) as strip:
        return strip.crop((place * SIZE[0], 0, (place + 1) * SIZE[0], SIZE[1]))


if __name__ == "__main__":
    strip = Image.new("RGB", (SIZE[0] * len(CASES), SIZE[1]))
    for place, (deck, options) in enumerate(CASES):
        strip.paste(fingerprint(deck, **options), (place * SIZE[0], 0))
    strip.save(STORED, optimize=True)
