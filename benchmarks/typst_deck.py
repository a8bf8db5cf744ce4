"""The peer: Typst lays out plain 63 x 88 mm cards with backs and cut marks on A4.

Usage: python typst_deck.py SETS OUTPUT.pdf
"""

import sys
from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))
#let fills = (rgb("F9A594"), rgb("FFE583"), rgb("B5E8D2"), rgb("9CC3F7"))
#let face(n) = box(width: 63mm, height: 88mm, inset: 3mm, rect(
  width: 100%, height: 100%, radius: 3mm, fill: fills.at(calc.rem(n, 4)),
  align(center + horizon, text(64pt, weight: "bold", str(calc.quo(n, 4) + 1))),
))
#let back(number) = rect(
  width: 63mm, height: 88mm, fill: rgb("23407F"),
  align(center + horizon, text(28pt, fill: white)[PIK #number]),
)
#let marks = {
  for i in range(4) {
    for y in (-5mm, 265mm) { place(dx: i * 63mm, dy: y, line(length: 4mm, angle: 90deg)) }
    for x in (-5mm, 190mm) { place(dx: x, dy: i * 88mm, line(length: 4mm)) }
  }
}
#for number in range(SETS) {
  for sheet in range(66).chunks(9) {
    page({ marks; grid(columns: (63mm,) * 3, ..sheet.map(face)) })
    page(grid(columns: (63mm,) * 3, ..sheet.map(_ => back(number + 1))))
  }
}
"""

if __name__ == "__main__":
    source = SOURCE.replace("SETS", sys.argv[1]).encode()
    pdf = typst.compile(source, pdf_tags=False, ignore_system_fonts=True)
    Path(sys.argv[2]).write_bytes(pdf)
