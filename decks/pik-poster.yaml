# PIK through a template: a poster-like look, made of layers that you can change.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pik
series: pik-poster      # keep this, and the sets' backs survive a new file name or level
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:
back: {colour: "#22304A"}

# Layers are drawn in order. `at` is left, top, width and height, in mm on a
# 63 × 88 mm card. {Braces} are the card's fields, and `if` names one that must
# not be empty. For your own art, add a layer such as:
#   - {picture: "art/{number}.png", at: [8, 22, 47, 47]}
template:
  front:
    - {shape: box, at: [3, 3, 57, 82], colour: "{colour}", radius: 3}
    - {shape: circle, at: [8.5, 23, 46, 46], colour: "#FFFFFF"}
    # The corner that shows in a fanned hand.
    - {text: "{number}", at: [5, 5, 12, 9], size: 22pt, bold: true, colour: &ink "#22304A"}
    - {shape: circle, at: [8.5, 7, 5, 5], colour: *ink, if: odd}
    - {shape: circle, at: [6.5, 7.5, 4, 4], colour: *ink, if: even}
    - {shape: circle, at: [11.5, 7.5, 4, 4], colour: *ink, if: even}
    - {motif: "{motif}", at: [7.5, 15, 7, 7], colour: *ink, if: number}
    - {motif: star, at: [46, 6, 11, 11], colour: "#FFD700", outline: *ink, if: scores}
    # The middle. The line keeps a 6 from being read as a 9.
    - {text: "{number}", at: [13.5, 29, 36, 30], size: 78pt, bold: true, colour: *ink}
    - {shape: line, at: [24.5, 59.5, 14, 0], colour: *ink, line: 1.2, if: number}
    - {shape: circle, at: [24, 38.5, 15, 15], colour: *ink, if: odd}
    - {shape: circle, at: [15.5, 39, 14, 14], colour: *ink, if: even}
    - {shape: circle, at: [33.5, 39, 14, 14], colour: *ink, if: even}
    # The foot.
    - {motif: "{motif}", at: [26.5, 72, 10, 10], colour: *ink, unless: stands_for}
    - {text: or 11, at: [8, 71, 47, 11], size: 20pt, bold: true, colour: *ink, if: stands_for, unless: dots}
    - {text: any odd number here, at: [7, 70.5, 49, 6.5], size: 12pt, bold: true, colour: *ink, if: odd}
    - {text: any even number here, at: [7, 70.5, 49, 6.5], size: 12pt, bold: true, colour: *ink, if: even}
    - {text: "{stands_for}", at: [7, 76.5, 49, 6.5], size: 12pt, colour: *ink, if: dots}

cards:
  - {number: "1-10, 12-17", colours: [red, yellow, green, blue]}
  - {dots: 1}
  - {dots: 2}

# With --lang, these take the place of the same words above. They are model-translated.
translations:
  - en: or 11
    ar: أو 11
    de: oder 11
    es: u 11
    fr: ou 11
    hu: vagy 11
    ro: sau 11
    ru: или 11
    uk: або 11
  - en: any odd number here
    ar: أي عدد فردي هنا
    de: eine dieser ungeraden Zahlen
    es: cualquiera de estos impares
    fr: un de ces nombres impairs
    hu: bármely itteni páratlan szám
    ro: oricare număr impar de aici
    ru: любое из этих нечётных
    uk: будь-яке з цих непарних
  - en: any even number here
    ar: أي عدد زوجي هنا
    de: eine dieser geraden Zahlen
    es: cualquiera de estos pares
    fr: un de ces nombres pairs
    hu: bármely itteni páros szám
    ro: oricare număr par de aici
    ru: любое из этих чётных
    uk: будь-яке з цих парних
