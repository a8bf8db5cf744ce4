"""How true cleaned and rebuilt cards are: the cleaning rows of the table in docs/photos.md.

With no arguments, on generated photos whose true cards are known. With a folder of real photos,
what needs no truth: how white the paper is, how much drawing is kept, and which cards have glare.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from pikprint import load_deck
from pikprint.documents.drawing_codes import subjects_of
from pikprint.jobs.decks import game_for
from pikprint.scan.drawings.files import cleaned_file, sheets_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import crayons
from lookalikes import CREAM, NAVY, as_outlines, cream_cards, hatched_cards, shaded_cards
from paper import printed
from tabletop import Scene, colour_error, old_card, old_deck, photograph, photograph_deck, themed

from pikprint.cards import Asset, Card
from pikprint.layout.geometry import Size
from pikprint.scan.cards import cleaned, correct, rebuilt
from pikprint.scan.finding.cards import judge
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.outlines import find_in, shape_of
from pikprint.scan.rebuilding.backs import one_back

POKER = Size(63, 88)
WORN = Scene(size=(2400, 1800), margin=8, gap=7)
NEW = WORN.but(yellowed=False, worn=False, torn=0, cast=(1, 1, 1))
NUMBERS = [3, 6, 8, 9, 13, 17]
COLOURS = ["red", "yellow", "green", "blue"]


def clean(outlines, names=(), cleaning=True, size=POKER):
    """With `names`, such as `9-red`, as the cards of a game."""
    cards = cleaned(outlines, size, cleaning, bool(names), lambda share: None).cards
    if names:
        correct(cards, [Card(*name.split("-")) for name in names], cleaning, lambda share: None)
    return [card.picture for card in cards]


def mean_error(cards, true):
    return np.mean([colour_error(*pair) for pair in zip(cards, true, strict=True)])


def blemishes(card, true):
    """Square millimetres that are over 25 levels from anything that the true card has near."""
    card, near = cv2.blur(card, (3, 3)), np.ones((7, 7), np.uint8)
    off = np.maximum(
        cv2.subtract(card, cv2.dilate(true, near)), cv2.subtract(cv2.erode(true, near), card)
    )
    return np.mean(off.max(2) > 25) * POKER.width * POKER.height


def drawing_kept(before, after):
    """The share of the fine marks, clear of the rim, that keep half of their contrast."""
    marks = []
    for card in (before, after):
        grey = np.log(cv2.GaussianBlur(card.min(2), (0, 0), 1.2) + np.float32(30))
        marks.append(np.abs(grey - cv2.GaussianBlur(grey, (0, 0), 5))[40:-40, 40:-40])
    drawn = marks[0] > 0.04
    return np.mean(marks[1][drawn] > marks[0][drawn] / 2) if drawn.any() else 1.0


def paper_level(card):
    """Of a mostly white card: the weakest channel of the paper, in its darkest ninth."""
    rows = np.array_split(card.min(2), 3)
    return min(np.percentile(part, 80) for row in rows for part in np.array_split(row, 3, axis=1))


def worn_deck(title, true, seed):
    names = [f"{number}-{colour}" for number in NUMBERS for colour in COLOURS]
    names = [str(name) for name in np.random.default_rng(seed).permutation(names)]
    wanted = [true[name] for name in names]
    cards = clean(as_outlines(photograph_deck(wanted, WORN, seed=seed)), names)
    spots = np.mean(list(map(blemishes, cards, wanted)))
    yield f"{title}: colour error", mean_error(cards, wanted)
    yield f"{title}: blemishes, mm² a card", spots
    deck = load_deck("pik").cards
    places = [[card.name for card in deck].index(name.replace("-", ":")) for name in names]
    made = [
        rebuilt(
            deck[lost], deck, {n: card for n, card in zip(places, cards, strict=True) if n != lost}
        ).picture
        for lost in places[:6]
    ]
    yield f"{title}, rebuilt: colour error", mean_error(made, wanted[:6])
    yield f"{title}, rebuilt: blemishes", np.mean(list(map(blemishes, made, wanted)))


def worn_decks(seed):
    yield from worn_deck("Bordered", old_deck(numbers=NUMBERS), seed)
    yield from worn_deck("Borderless", old_deck(False, NUMBERS), seed + 100)
    for theme in ("garden", "classic"):
        yield from worn_deck(theme.title(), themed(theme), seed + 200)


def backs(seed):
    for title, true in (("Drawn", old_card(12, "green")), ("Patterned", themed("classic")["back"])):
        laid = [true, true, true[::-1, ::-1].copy(), true, true]
        back = one_back(
            clean(as_outlines([photograph(laid, WORN.but(columns=3), seed)]), ["back"] * 5)
        )
        yield f"{title} back from five: colour error", colour_error(back, true)
        yield f"{title} back from five: blemishes", blemishes(back, true)


def unnamed_cards(seed):
    slanted = NEW.but(table="dark", tilt=35, columns=3, shadow=0.45)
    shots = as_outlines([photograph(hatched_cards(), slanted, seed)])
    cards = clean(shots)
    kept = map(drawing_kept, clean(shots, cleaning=False), cards)
    yield "Look-alikes: drawing kept on the worst card, %", 100 * min(kept)
    yield "Slanted photo: darkest paper, of 255", min(map(paper_level, cards))
    even = NEW.but(shadow=0, exposure=0.97)
    cards = clean(as_outlines([photograph(shaded_cards(), even, seed)]))
    yield (
        "Printed shading and tints: worst colour error",
        max(map(colour_error, cards, shaded_cards())),
    )
    cards = clean(as_outlines([photograph(cream_cards(), even, seed)]))
    for name, colour in (("Cream", CREAM), ("Navy", NAVY)):
        seen = np.median(np.array(cards)[(np.array(cream_cards()) == colour).all(-1)], axis=0)
        yield f"{name}, with no white: levels off", np.abs(seen - colour).max()


def glare(seed):
    flagged = {True: [], False: []}
    decks = [list(old_deck(border, [4, 7]).values()) for border in (True, False)]
    decks += [hatched_cards()[:8], list(themed("garden").values())[20:28]]
    for number, cards in enumerate(decks):
        shot = photograph(cards, WORN.but(glare=(1, 4, 6)), seed + number)
        for index, corners in enumerate(shot.corners):
            flagged[index in (1, 4, 6)].append(Doubt.GLARE in judge(shot.photo, corners))
    yield f"Glare: flagged, of {len(flagged[True])}", sum(flagged[True])
    yield f"No glare: flagged, of {len(flagged[False])}", sum(flagged[False])


def drawings(seed):
    """Three patches and a faint pencil line in ten rooms; and 50 sheets from a copier."""
    errors, papers, pencils = [], [], []
    for n in range(10):
        room = crayons.any_room(4 * (seed + n))._replace(turn=0)
        data = crayons.photograph(crayons.swatches(), room, seed + n)
        clean = crayons.pixels(
            cleaned_file(Asset(f"{seed + n}", "a.jpg", partial(bytes, data)), False)
        )
        error, paper, pencil = crayons.measures(clean)
        errors, papers, pencils = [*errors, error], [*papers, paper], [*pencils, pencil]
    yield "Drawings: median colour error, of 255", np.median(errors)
    yield "Drawings: worst colour error", max(errors)
    yield "Drawings: least share that is pure white (at best 0.6)", min(papers)
    yield "Drawings: least share of a faint pencil line kept", min(pencils)
    pdf, right = printed("pik", "drawsheet").data, 0
    marks = [one.mark for one in subjects_of(game_for(load_deck("pik")))]
    for n in range(seed, seed + 50):
        data = crayons.photograph(
            crayons.filled_in(pdf, n % 16, n % 9 + 1, n), crayons.any_room(n), n
        )
        found = sheets_of(Asset(str(n), "a.jpg", partial(bytes, data)))
        right += [one.code.subject for one in found if one.drawing is not None] == [marks[n % 16]]
    yield "Drawing sheets on the right card, of 50", right


def real_photo(path):
    outlines = [
        one for _, found in find_in(Asset(path.name, path.name, path.read_bytes)) for one in found
    ]
    if not outlines:
        return "no cards"
    size = Size(88 * shape_of(outlines), 88)
    before, after = (clean(outlines, (), cleaning, size) for cleaning in (False, True))
    kept = min(map(drawing_kept, before, after))
    glaring = [n for n, one in enumerate(outlines, 1) if Doubt.GLARE in one.doubts]
    white = [paper_level(card) for card in after if np.median(card.min(2)) > 200]
    paper = f"{len(white)} white, darkest paper {min(white):.0f}" if white else "none white"
    return f"{len(outlines)} cards, {paper}; least drawing kept {kept:.0%}; glare on {glaring}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of real photos")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.folder:
        for path in sorted(given.folder.iterdir()):
            if path.suffix.lower() in (".jpg", ".jpeg", ".png", ".tif", ".tiff"):
                print(f"{path.name}: {real_photo(path)}")
        return
    for measure in (worn_decks, backs, unnamed_cards, glare, drawings):
        for title, figure in measure(given.seed):
            print(f"{title}: {figure:.3g}")


if __name__ == "__main__":
    main()
