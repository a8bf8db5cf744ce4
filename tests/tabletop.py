"""Seeded photos of known cards on a table, with their true corners. Uses no `pikprint.scan`."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

import pikprint

CARD_MM = (63, 88)
CARD_PIXELS = (744, 1039)
NUMBERS = [*range(1, 11), *range(12, 18)]
GROUNDS = {
    "red": (222, 84, 70),
    "yellow": (244, 208, 72),
    "green": (104, 178, 112),
    "blue": (96, 152, 214),
}
INK = (24, 22, 26)
TABLES = ("wood", "cloth", "paper", "dark")
# What fifty years do to white paper, and to black ink.
YELLOWED_WHITE = np.array([240, 224, 182])
FADED_BLACK = np.array([16, 14, 10])


@cache
def themed(theme, deck="pik", dpi=300):
    """pikprint's own cards by name, such as `17-red`, and the `back`."""
    files = pikprint.export(deck, "png", pikprint.Options(theme=theme), dpi=dpi).files
    return {
        file.name.split("/")[-1].removesuffix(".png").split("-", 1)[-1]: np.ascontiguousarray(
            cv2.imdecode(np.frombuffer(file.data, np.uint8), cv2.IMREAD_COLOR)[..., ::-1]
        )
        for file in files
    }


def old_card(number, colour, border=True, size=CARD_PIXELS):
    """Like the original PIK: a number's one drawing on a ground. It uses the grounds' colours."""
    rng = np.random.default_rng(number)
    card = np.full((1039, 744, 3), 255, np.uint8)
    edge = 42 if border else 0
    card[edge : 1039 - edge, edge : 744 - edge] = GROUNDS.get(colour, colour)
    for fill in [(255, 255, 255), (150, 96, 52), *GROUNDS.values()]:
        centre = int(rng.integers(220, 524)), int(rng.integers(540, 820))
        oval = centre, tuple(map(int, rng.integers(40, 120, 2))), int(rng.integers(180)), 0, 360
        cv2.ellipse(card, *oval, fill, -1, cv2.LINE_AA)
        cv2.ellipse(card, *oval, INK, 5, cv2.LINE_AA)
    cv2.circle(card, (610, 400), 44, INK, 4, cv2.LINE_AA)
    for dot in range(number):
        cv2.circle(card, (110 + 32 * dot, 962), 5, INK, -1, cv2.LINE_AA)
    for place, digit in enumerate(str(number)):
        left = 372 - 85 * len(str(number)) + 170 * place
        for stroke in DIGITS[digit]:
            points = np.reshape(stroke, (-1, 2)) * (60, 55) + (left + 25, 110)
            cv2.polylines(card, [points.astype(np.int32)], False, INK, 26, cv2.LINE_AA)
    return cv2.resize(card, size, interpolation=cv2.INTER_AREA)


# Strokes on a grid of 2 by 4, since OpenCV's own lettering changes between its versions.
DIGITS = {
    "0": [(0, 0, 2, 0, 2, 4, 0, 4, 0, 0)],
    "1": [(0.4, 1, 1.3, 0, 1.3, 4)],
    "2": [(0, 0, 2, 0, 2, 1.6, 0, 4, 2, 4)],
    "3": [(0, 0, 2, 0, 2, 4, 0, 4), (0.5, 2, 2, 2)],
    "4": [(1.5, 4, 1.5, 0, 0, 3, 2, 3)],
    "5": [(2, 0, 0, 0, 0, 2, 2, 2, 2, 4, 0, 4)],
    "6": [(2, 0, 0, 0, 0, 4, 2, 4, 2, 2, 0, 2)],
    "7": [(0, 0, 2, 0, 0.8, 4)],
    "8": [(0, 0, 2, 0, 2, 4, 0, 4, 0, 0), (0, 2, 2, 2)],
    "9": [(0, 4, 2, 4, 2, 0, 0, 0, 0, 2, 2, 2)],
}


def old_deck(border=True, numbers=NUMBERS, size=CARD_PIXELS):
    """The 64 numbered cards by name, and with all the numbers the two dot cards."""
    deck = {
        f"{n}-{colour}": old_card(n, colour, border, size) for n in numbers for colour in GROUNDS
    }
    for name, dots in (("odd", [520]), ("even", [360, 680])) if numbers == NUMBERS else ():
        card = np.full((1039, 744, 3), 255, np.uint8)
        for y in dots:
            cv2.circle(card, (372, y), 90, INK, -1, cv2.LINE_AA)
        deck[name] = cv2.resize(card, size, interpolation=cv2.INTER_AREA)
    return deck


def pip_card(seed, size=CARD_PIXELS):
    """Bare white, with one to three shapes that are solid or only outlined."""
    rng = np.random.default_rng(seed)
    card = np.full((1039, 744, 3), 250, np.uint8)
    colour, count = [(200, 30, 40), (20, 130, 70), INK][rng.integers(3)], rng.integers(1, 4)
    step, thickness = int(rng.choice([10, 90])), int(rng.choice([-1, 7]))
    for y in 520 + 280 * (np.arange(count) - (count - 1) / 2):
        shape = cv2.ellipse2Poly((372, int(y)), (230, 105), 0, 0, 360, step)
        cv2.drawContours(card, [shape], 0, colour, thickness, cv2.LINE_AA)
    return cv2.resize(card, size, interpolation=cv2.INTER_AREA)


def trading_card(seed, border=INK, size=CARD_PIXELS):
    """A border, a frame, a painting and a box of text: four oblongs, of which one is the card."""
    rng = np.random.default_rng(seed)
    card = np.full((1039, 744, 3), border, np.uint8)
    card[38:-38, 38:-38] = rng.integers(70, 200, 3)
    paint = np.dstack([_waves(rng, (600, 450), (9, 7)) for _ in range(3)])
    card[110:560, 72:672] = np.clip(120 + 60 * paint, 0, 255)
    card[630:940, 72:672] = (232, 224, 205)
    for y in range(670, 910, 44):
        for x in range(100, int(rng.integers(400, 640)), 22):
            cv2.circle(card, (x, y), int(rng.integers(4, 10)), INK, 2, cv2.LINE_AA)
    return cv2.resize(card, size, interpolation=cv2.INTER_AREA)


def yellowed(card):
    scaled = card * ((YELLOWED_WHITE - FADED_BLACK) / 255).astype(np.float32)
    return (scaled + FADED_BLACK.astype(np.float32) + 0.5).astype(np.uint8)


def _waves(rng, size, cells):
    """Smooth noise of about unit strength."""
    coarse = rng.standard_normal(cells[::-1], np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def worn(card, rng):
    """Frayed edges, specks and perhaps a crease."""
    height, width = card.shape[:2]
    mm = width / CARD_MM[0]
    y, x = np.ogrid[:height, :width]
    from_edge = np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)) / mm
    bare = (from_edge < 0.25 + 0.3 * _waves(rng, (width, height), (50, 70))).astype(np.uint8) * 200
    if rng.random() < 0.5:
        left, right = (int(end) for end in rng.uniform(0.1, 0.9, 2) * height)
        cv2.line(bare, (0, left), (width, right), 130, max(1, round(0.25 * mm)), cv2.LINE_AA)
    share = bare.astype(np.float32) / 255
    card = cv2.blendLinear(card, np.full_like(card, 245), 1 - share, share)
    for _ in range(8):
        at = int(rng.integers(width)), int(rng.integers(height))
        colour = (120, 95, 60) if rng.random() < 0.6 else (240, 240, 235)
        cv2.circle(card, at, max(1, round(rng.uniform(0.12, 0.35) * mm)), colour, -1, cv2.LINE_AA)
    return card


def _cut(card, rng, torn):
    """The card and its shape: rounded corners, of which one may be torn off or folded over."""
    height, width = card.shape[:2]
    radius = round(3 * width / CARD_MM[0])
    shape = np.zeros((height, width), np.uint8)
    shape[radius:-radius], shape[:, radius:-radius] = 255, 255
    for x in (radius, width - 1 - radius):
        for y in (radius, height - 1 - radius):
            cv2.circle(shape, (x, y), radius, 255, -1, cv2.LINE_AA)
    if rng.random() < torn:
        a, b = rng.uniform(0.07, 0.15, 2) * width
        middle = np.array([a, b]) * rng.uniform(0.4, 0.6)
        flip, far = rng.integers(2, size=2), np.array([width - 1, height - 1])
        gone, flap = (
            np.abs(flip * far - points).astype(np.int32)
            for points in ([(0, 0), (a, 0), middle, (0, b)], [(a, 0), (a, b), (0, b), middle])
        )
        cv2.fillPoly(shape, [gone], 0)
        if rng.random() < 0.4:
            card = cv2.fillPoly(card.copy(), [flap], (205, 195, 170))
    return card, shape


def _table(kind, size, rng):
    if kind == "lid":
        return np.full((size[1], size[0], 3), 250, np.uint8)
    if kind == "flowered":
        table = np.full((size[1], size[0], 3), rng.integers(90, 210, 3), np.uint8)
        colours = rng.integers(40, 250, (4, 3)).tolist()
        for n in range(160):
            at, radii = rng.integers(size).tolist(), rng.integers(8, size[0] // 25, 2).tolist()
            cv2.ellipse(table, at, radii, 37 * n, 0, 360, colours[n % 4], -1, cv2.LINE_AA)
        return table
    if kind == "wood":
        grain = 0.11 * _waves(rng, size, (7, 260)) + 0.07 * _waves(rng, size, (4, 22))
        for plank in rng.integers(size[1], size=3):
            grain[plank : plank + max(2, size[1] // 500)] -= 0.45
        colour = (158, 108, 66)
    elif kind == "cloth":
        x, y = np.arange(size[0]), np.arange(size[1])[:, None]
        check = size[0] / rng.uniform(14, 40)
        squares = ((x + 0.1 * y) // check % 2 + (y - 0.1 * x) // check % 2).astype(np.float32)
        grain = 0.2 * (squares - 1) + 0.05 * _waves(rng, size, (700, 500))
        colour = [(70, 104, 150), (150, 62, 66), (62, 120, 86)][rng.integers(3)]
    else:
        grain = 0.008 * _waves(rng, size, (400, 300)) + 0.01 * _waves(rng, size, (6, 5))
        colour = (250, 250, 250) if kind == "paper" else (44, 42, 46)
    return cv2.merge([cv2.convertScaleAbs(grain + 1, alpha=level) for level in colour])


@dataclass(frozen=True)
class Scene:
    table: str = "wood"
    """One of `TABLES`, a `flowered` cloth, or a scanner's `lid`."""
    card: tuple = CARD_MM
    size: tuple = (2000, 1500)
    columns: int = 4
    gap: float = 9
    """Millimetres between cards."""
    margin: float = 22
    crooked: float = 3
    """The most degrees by which a card lies askew."""
    tilt: float = 12
    """Degrees of the camera from straight down."""
    focal: float = 0.8
    """The focal length, as a share of the photo's longer side."""
    holder: float = 0
    """Millimetres of clear plastic round each card."""
    clutter: int = 0
    """How many other things lie round the cards."""
    cast: tuple = (1.0, 0.95, 0.86)
    exposure: float = 0.92
    shadow: float = 0.3
    """The share of the light that a shadow over part of the photo takes."""
    yellowed: bool = True
    worn: bool = True
    torn: float = 0.25
    """The share of the cards with a corner torn or folded."""
    noise: float = 2.5
    blur: float = 0.6
    """In pixels."""
    glare: tuple = ()
    """The cards, by index, that a lamp is mirrored in."""
    quality: int = 90

    def but(self, **changes):
        return replace(self, **changes)


SCAN = Scene("lid", tilt=0, cast=(1, 1, 1), exposure=1, shadow=0, crooked=1, noise=1)
TWELVE_MEGAPIXELS = Scene(size=(4000, 3000), blur=1.0)


class Shot(NamedTuple):
    photo: np.ndarray
    corners: list
    """For each card, clockwise from its own top left."""


def _camera(scene, spread, rng):
    """From millimetres on the table, about its middle, to pixels."""
    heading = rng.uniform(0, 2 * np.pi)
    axis = np.radians(scene.tilt) * np.array([np.cos(heading), np.sin(heading), 0])
    focal = scene.focal * max(scene.size)
    lens = np.array([[focal, 0, scene.size[0] / 2], [0, focal, scene.size[1] / 2], [0, 0, 1]])
    box = np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)]]) * (spread / 2 + scene.margin)
    distance = focal * max(2 * box[0, 2] / scene.size)
    while True:
        view = lens @ np.column_stack([cv2.Rodrigues(axis)[0][:, :2], (0, 0, distance)])
        seen = cv2.perspectiveTransform(box, view)[0]
        if (seen > -1).all() and (seen < np.add(scene.size, 1)).all():
            return view
        distance *= 1.02


def _lay(photo, card, shape, corners):
    height, width = card.shape[:2]
    left, top = np.maximum(corners.min(0) - 20, 0).astype(int)
    right, bottom = np.maximum(corners.max(0) + 20, 0).astype(int)
    under = photo[top:bottom, left:right]
    shown = np.hypot(*(corners[1] - corners[0]))
    layers = np.dstack([card, shape])
    if shown < 0.9 * width:
        layers = cv2.GaussianBlur(layers, (0, 0), 0.4 * width / shown)
    whole = np.float32([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
    warp = cv2.getPerspectiveTransform(whole, np.float32(corners - (left, top)))
    size = under.shape[1::-1]
    colours = cv2.warpPerspective(layers[..., :3], warp, size, borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(shape, warp, size).astype(np.float32) / 255
    mm = shown / CARD_MM[0]
    shade = np.roll(cv2.GaussianBlur(cover, (0, 0), 0.35 * mm), round(0.25 * mm), (0, 1))
    table = (under * (1 - 0.35 * shade[..., None])).astype(np.uint8)
    under[:] = cv2.blendLinear(colours, table, cover, 1 - cover)


def _hold(photo, corners):
    """Clear plastic pales what is under it, and its rim catches the light."""
    points, paled = [np.rint(corners).astype(np.int32)], photo.copy()
    cv2.fillPoly(paled, points, (235, 238, 240), cv2.LINE_AA)
    cv2.addWeighted(photo, 0.78, paled, 0.22, 0, photo)
    cv2.polylines(photo, points, True, (200, 205, 208), 2, cv2.LINE_AA)


def _strew(photo, view, spread, count, rng):
    """A tray with compartments, a notepad, a mug and a pen, each beside the cards."""
    for thing in rng.permutation(4)[:count]:
        way = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)][thing])
        centre = way * (spread / 2 + 48) + way[::-1] * rng.uniform(-0.3, 0.3) * spread
        colour = rng.integers(30, 230, 3)
        wells = [((x, y), (13, 24), 0.55) for x in (-16, 16) for y in (-27, 27)]
        shapes = [
            [((0, 0), (33, 55), 1), *wells],
            [((0, 0), (34, 68), 1), *(((0, y), (26, 0.4), 0.3) for y in range(-50, 60, 12))],
            [((0, 0), (36, 36), 1), ((0, 0), (31, 31), 0.3)],
            [((0, 0), (70, 4), 1)],
        ][thing]
        for middle, half, shade in shapes:
            unit = cv2.ellipse2Poly((0, 0), (99, 99), 0, 0, 360, 5) / 99
            unit = unit if thing == 2 else np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
            seen = cv2.perspectiveTransform((centre + middle + unit * half)[None], view)
            cv2.fillPoly(photo, seen.astype(np.int32), (colour * shade).tolist(), cv2.LINE_AA)


def _expose(photo, scene, corners, rng):
    y, x = np.mgrid[-1:1:150j, -1:1:200j].astype(np.float32)
    heading = rng.uniform(0, 2 * np.pi)
    across = x * np.cos(heading) + y * np.sin(heading) + 0.08 * _waves(rng, (200, 150), (4, 3))
    shade = 0.5 + 0.5 * np.tanh((across - rng.uniform(0, 0.4)) / 0.05)
    light = scene.exposure * (1 - scene.shadow * (shade + 0.25 * (x * x + y * y)))
    light = cv2.resize(light.astype(np.float32), scene.size, interpolation=cv2.INTER_CUBIC)
    lamp = np.zeros_like(x)
    for index in scene.glare:
        spot = (0.7 * corners[index][0] + 0.3 * corners[index][2]) / scene.size * 2 - 1
        reach = 0.25 * np.hypot(*(corners[index][1] - corners[index][0])) * 2 / np.array(scene.size)
        lamp += 230 * np.exp(-(((x - spot[0]) / reach[0]) ** 2 + ((y - spot[1]) / reach[1]) ** 2))
    lamp = cv2.resize(lamp, scene.size, interpolation=cv2.INTER_CUBIC)
    channels = []
    for channel, cast in zip(cv2.split(photo), scene.cast, strict=True):
        lit = cv2.GaussianBlur(channel * light * np.float32(cast) + lamp, (0, 0), scene.blur)
        lit += np.float32(scene.noise) * rng.standard_normal(lit.shape, np.float32)
        channels.append(np.clip(lit + 0.5, 0, 255).astype(np.uint8))
    quality = [cv2.IMWRITE_JPEG_QUALITY, scene.quality]
    saved = cv2.imencode(".jpg", cv2.merge(channels[::-1]), quality)[1]
    return cv2.cvtColor(cv2.imdecode(saved, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)


def photograph(cards, scene=None, seed=0):
    """The cards in rows. With a negative gap, each lies over the one before."""
    scene, rng = scene or Scene(), np.random.default_rng(seed)
    columns = min(scene.columns, len(cards))
    pitch = np.add(scene.card, scene.gap)
    spread = pitch * (columns, -(-len(cards) // columns)) - scene.gap
    view = _camera(scene, spread, rng)
    photo, corners = _table(scene.table, scene.size, rng), []
    if scene.clutter:
        _strew(photo, view, spread, scene.clutter, rng)
    unit = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    for index, card in enumerate(cards):
        angle = np.radians(rng.uniform(-scene.crooked, scene.crooked))
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        centre = pitch * divmod(index, columns)[::-1] + (np.array(scene.card) - spread) / 2
        flat = unit * np.array(scene.card) / 2 @ turn + centre
        if scene.holder:
            around = flat + (unit + rng.uniform(-0.4, 0.4, 2)) * scene.holder @ turn
            _hold(photo, cv2.perspectiveTransform(around[None], view)[0])
        corners.append(cv2.perspectiveTransform(flat[None], view)[0])
        card = worn(card, rng) if scene.worn else card
        _lay(photo, *_cut(yellowed(card) if scene.yellowed else card, rng, scene.torn), corners[-1])
    return Shot(_expose(photo, scene, corners, rng), corners)


def photograph_deck(cards, scene=TWELVE_MEGAPIXELS, per_photo=12, seed=0):
    """Photo after photo, each in a somewhat different light."""
    rng = np.random.default_rng(seed)
    for first in range(0, len(cards), per_photo):
        cast = tuple(np.multiply(scene.cast, rng.uniform(0.93, 1, 3)))
        yield photograph(cards[first : first + per_photo], scene.but(cast=cast), seed + first)


def corner_error(found, true, size=CARD_MM):
    """The worst corner's distance from the truth, in millimetres on the card."""
    card = np.float32([(0, 0), (size[0], 0), size, (0, size[1])])
    to_card = cv2.getPerspectiveTransform(np.float32(true), card)
    return float(
        np.hypot(*(cv2.perspectiveTransform(np.float32([found]), to_card)[0] - card).T).max()
    )


def colour_error(card, true):
    """The mean difference of level, out of 255."""
    return float(cv2.absdiff(card, true).mean())
