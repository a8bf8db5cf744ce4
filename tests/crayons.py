"""Children's drawings, and phone photos of them, made up from a seed."""

import io
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL import Image

CRAYONS = {
    "red": (215, 45, 50),
    "blue": (50, 100, 200),
    "green": (60, 160, 70),
    "yellow": (250, 215, 60),
    "orange": (245, 140, 40),
    "pink": (245, 170, 200),
    "sky": (170, 210, 240),
}
DARK = (45, 40, 50)
PENCIL = (225, 225, 225)


def _noise(rng, shape, size):
    small = rng.standard_normal((shape[0] // size + 2, shape[1] // size + 2), np.float32)
    return cv2.resize(small, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _wobbly(rng, points):
    points = np.array(points, float)
    return (points + rng.normal(0, np.ptp(points) / 70, points.shape)).astype(np.int32)


def _ring(x, y, across, down):
    turns = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    return np.column_stack([x + across * np.cos(turns), y + down * np.sin(turns)])


def _thing(kind, x, y, r):
    """The outlines of a fish, a house or a flower."""
    if kind == 0:
        tail = [(x + 0.5 * r, y), (x + r, y - 0.5 * r), (x + r, y + 0.5 * r)]
        return [tail, _ring(x - 0.15 * r, y, 0.8 * r, 0.55 * r)]
    if kind == 1:
        walls = [
            (x + a * 0.7 * r, y + b * r) for a, b in ((-1, -0.2), (1, -0.2), (1, 0.9), (-1, 0.9))
        ]
        return [walls, [(x - r, y - 0.2 * r), (x, y - r), (x + r, y - 0.2 * r)]]
    petals = [_ring(*at, 0.38 * r, 0.38 * r) for at in _ring(x, y, 0.6 * r, 0.6 * r)[::3]]
    return [*petals, _ring(x, y, 0.33 * r, 0.33 * r)]


def draw(page, box, count, seed, crayon=True):
    """So many things within `box` of the page, which is changed."""
    rng, (left, top, right, bottom) = np.random.default_rng(seed), box
    across = int(np.ceil(count**0.5))
    down = -(-count // across)
    width, height = (right - left) / across, (bottom - top) / down
    grain = _noise(rng, page.shape[:2], 2) + 0.5 * _noise(rng, page.shape[:2], 9)
    cover = np.clip(0.85 + 0.22 * grain, 0.15, 1) if crayon else np.ones_like(grain)
    colours, pen = list(CRAYONS.values()), max(2, page.shape[1] // 300)
    for n in range(count):
        x, y = left + (n % across + 0.5) * width, top + (n // across + 0.5) * height
        for part, outline in enumerate(_thing(seed % 3, x, y, 0.46 * min(width, height))):
            outline = _wobbly(rng, outline)
            inside = cv2.fillPoly(np.zeros(grain.shape, np.uint8), [outline], 1) > 0
            colour = np.array(colours[(seed + n + 3 * (part in (1, 6))) % len(colours)])
            page[inside] = 255 - (255 - colour) * cover[inside, None]
            cv2.polylines(page, [outline], True, DARK, pen, cv2.LINE_AA)
    return page


def blank(width=1240, height=1754):
    return np.full((height, width, 3), 255, np.uint8)


def printed(pdf, number, copier=False):
    """A page of a PDF at 150 dpi."""
    page = np.array(pypdfium2.PdfDocument(pdf)[number].render(150 / 72).to_pil().convert("RGB"))
    if copier:
        grey = cv2.GaussianBlur(page.mean(2).astype(np.float32), (0, 0), 1.1)
        grey += 25 * _noise(np.random.default_rng(number), grey.shape, 2)
        page = np.dstack([np.where(grey > 150, 255, 45).astype(np.uint8)] * 3)
    return page


class Room(NamedTuple):
    size: tuple = (1500, 2000)
    fill: float = 0.85
    """The page's share of the photo's height. Over 1, no table shows."""
    slant: float = 0.05
    turn: float = 0
    shadow: float = 0.35
    cast: tuple = (0.86, 0.8, 0.7)
    table: tuple = (150, 105, 65)
    noise: float = 2.5


def photograph(page, room=None, seed=0):
    """As a JPEG."""
    room = room or Room()
    rng, (width, height) = np.random.default_rng(seed), room.size
    shape = np.array(page.shape[1::-1], float)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * shape
    c, s = np.cos(np.radians(room.turn)), np.sin(np.radians(room.turn))
    seen = (corners - shape / 2 + rng.uniform(-1, 1, (4, 2)) * room.slant * shape[0]) @ [
        (c, s),
        (-s, c),
    ]
    spans = np.abs(seen).max(0) * 2 / room.size
    seen = seen * room.fill / (spans.max() if room.fill < 1 else spans.min()) + (
        width / 2,
        height / 2,
    )
    warp = cv2.getPerspectiveTransform(np.float32(corners), np.float32(seen))
    photo = cv2.warpPerspective(page, warp, room.size, borderValue=room.table).astype(np.float32)
    y, x = np.mgrid[: height // 8, : width // 8] / (height // 8)
    middle = rng.uniform((0, 0.6), (0.7, 1.1))
    hand = 1 / (1 + np.exp(np.clip((np.hypot(x - middle[0], y - middle[1]) - 0.35) * 45, -30, 30)))
    light = (1 - room.shadow * hand) * (1 - room.shadow / 2 * x)
    photo *= cv2.resize(np.float32(light), room.size)[..., None] * np.float32(room.cast)
    photo = cv2.GaussianBlur(photo, (0, 0), 0.9)
    photo += room.noise * rng.standard_normal(photo.shape, np.float32)
    file = io.BytesIO()
    Image.fromarray(np.clip(photo, 0, 255).astype(np.uint8)).save(file, "JPEG", quality=85)
    return file.getvalue()


def filled_in(pdf, number, count, seed):
    """A drawing sheet from a copier, with crayon over its frame and a name in NAME below it."""
    page = printed(pdf, number, copier=True)
    draw(page, (215, 430, 1025, 1290), count, seed)
    cv2.line(page, (90, 1240 - 40 * (seed % 9)), (330, 1280), STRAY, 22)
    cv2.putText(page, "MIA", (480, 1510), cv2.FONT_HERSHEY_SIMPLEX, 3, NAME, 12)
    return page


NAME, STRAY = (200, 0, 200), (0, 170, 170)


def any_room(seed):
    rng = np.random.default_rng(seed)
    turn = 90 * (seed % 4) + rng.uniform(-12, 12)
    size = (2000, 1500) if seed % 2 else (1500, 2000)
    return Room(size, rng.uniform(0.75, 0.98), rng.uniform(0.02, 0.1), turn, rng.uniform(0.2, 0.5))


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(int)


def swatches():
    """Three patches in a row, over a faint pencil line."""
    page = blank()
    for n, name in enumerate(("red", "sky", "yellow")):
        cv2.circle(page, (320 + 300 * n, 800), 130, CRAYONS[name], -1)
    return cv2.line(page, (190, 1100), (1050, 1100), PENCIL, 3)


def measures(picture):
    """Of cleaned `swatches`: the worst colour error, and the shares of white and of pencil."""
    height, width, _ = picture.shape
    y, error = round(height * 0.32), 0
    for n, name in enumerate(("red", "sky", "yellow")):
        x = round(width * (0.165 + 0.335 * n))
        found = picture[y - 9 : y + 9, x - 9 : x + 9].mean((0, 1))
        error = max(error, np.abs(found - CRAYONS[name]).max())
    foot = picture[round(height * 0.8) :, width // 10 : -width // 10].max(2)
    return error, (picture.min(2) > 252).mean(), (foot.min(0) < 240).mean()
