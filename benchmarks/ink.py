"""Low ink as a share of full colour, on rendered sheets, fronts and backs together."""

from PIL import ImageStat

import pikprint
from pikprint.art.themes import THEMES
from pikprint.drawing.raster import render


def cover(deck, theme, ink):
    (file,) = pikprint.build(deck, pikprint.Options(parts="cards", theme=theme, ink=ink)).files
    pages = render(file.data, range(file.pages), (630, 891))
    return sum(3 * 255 - sum(ImageStat.Stat(page).mean) for page in pages)


def main():
    print("| Theme | PIK | Pi |\n|---|---|---|")
    for theme in THEMES:
        shares = [
            f"{cover(deck, theme, 'low') / cover(deck, theme, 'colour'):.0%}"
            for deck in ("pik", "pi")
        ]
        print(f"| {theme} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
