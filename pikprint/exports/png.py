"""A PNG of each card, rendered from the real PDF."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from pikprint.documents import cards
from pikprint.documents.job import Job
from pikprint.drawing.raster import Raster, as_png, render
from pikprint.exports import Exported, Request
from pikprint.layout.layouts import SHOP
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import Problem, option, refuse

MOST_PIXELS = 3 * 10**9


def rendered(
    job: Job, size: tuple[int, int], bleed: float
) -> tuple[Iterator[Raster], tuple[Problem, ...]]:
    """The back, then each of the job's cards; and the warnings from drawing them."""
    printed = cards.make(replace(job, press=Press(layout=SHOP, bleed=bleed), extras=False))
    return render(printed.data, [1, *range(0, 2 * len(job.cards), 2)], size), printed.warnings


def make(job: Job, request: Request) -> Exported:
    bleed = job.press.bleed
    width, height = (round((side + 2 * bleed) / 25.4 * request.dpi) for side in job.style.size)
    if width * height * max(25, len(job.cards)) > MOST_PIXELS:
        message = tr(
            "{count} cards of {width} × {height} pixels are past the limit",
            count=len(job.cards),
            width=width,
            height=height,
        )
        raise refuse(message, tr("choose a lower {--dpi}"), option("dpi"))
    digits = max(2, len(str(len(job.cards))))
    names = ["back"] + [
        f"{index:0{digits}} {re.sub(r'[^0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ]+', ' ', card.name)}".strip()
        for index, card in enumerate(job.cards, 1)
    ]
    images, warnings = rendered(job, (width, height), bleed)
    files = {
        f"{request.stem}/{'-'.join(name.split())}.png": as_png(image, request.dpi)
        for name, image in zip(names, images, strict=True)
    }
    return Exported(files, warnings)
