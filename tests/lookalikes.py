"""Cards that tempt cleaning to change them, and generated photos as outlines."""

import cv2
import numpy as np
from tabletop import INK

from pikprint.cards import Asset
from pikprint.scan.outlines import Outline, Shot

CREAM, NAVY, WHITE = (245, 235, 205), (24, 36, 84), (255, 255, 255)


def plain(colour):
    return np.full((1039, 744, 3), colour, np.uint8)


def hatched_card(pitch, ink=(200, 40, 40)):
    """Two boxes, with a hairline every `pitch` pixels."""
    card = plain(WHITE)
    for top in (150, 570):
        for x in range(170 + pitch, 574, pitch) if pitch else ():
            cv2.line(card, (x, top), (x, top + 320), ink, 2)
        cv2.rectangle(card, (170, top), (574, top + 320), ink, 12)
    return card


def hatched_cards():
    return [hatched_card(pitch) for pitch in (0, 14, 0, 19, 0, 26, 0, 0, 34)]


def shaded_cards():
    """Gradients, a soft cloud and pale grounds, among white cards."""
    down = np.linspace(0, 1, 1039)[:, None, None]
    dusk = (plain((90, 150, 230)) * (1 - 0.5 * down)).astype(np.uint8)
    framed = plain(WHITE)
    framed[42:-42, 42:-42] = dusk[42:-42, 42:-42]
    cloud = cv2.GaussianBlur(cv2.circle(plain(WHITE), (372, 620), 170, (190,) * 3, -1), (0, 0), 45)
    cards = [plain(WHITE), dusk, plain((255, 248, 220)), framed]
    cards += [cloud, plain((205, 205, 205)), plain(WHITE), plain((225, 238, 255))]
    return [cv2.circle(card, (372, 220), 80, INK, 14, cv2.LINE_AA) for card in cards]


def cream_cards():
    cards = []
    for ground, ink in ((CREAM, NAVY), (NAVY, CREAM)) * 2:
        card = cv2.rectangle(plain(ground), (60, 60), (684, 979), ink, 14)
        cards.append(cv2.circle(card, (372, 520), 120 + 30 * len(cards), ink, -1))
    return cards


def as_outlines(shots):
    """With their true corners."""
    outlines = []
    for number, (photo, cards) in enumerate(shots):
        data = cv2.imencode(".bmp", photo[..., ::-1])[1].tobytes
        shot = Shot(Asset(str(number), f"{number}.bmp", data), 0, photo.shape[1::-1])
        outlines += [Outline(shot, tuple(map(tuple, corners.tolist()))) for corners in cards]
    return outlines
