# Flashcards: the tables from 2 to 10, one to a sheet, with each answer behind.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: custom
series: multiplication  # keep this, and the sets' backs survive a new file name or level
title: Multiplication
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:
notation: true          # × becomes the sign that the language's schools use

# On thin paper, delete the # below: a pale pattern then hides the answers.
# back: {hide_answers: true}

# Delete the tables that you do not need.
cards:
  - {title: 2 × 2, back: 4, colour: "#F9A594"}
  - {title: 3 × 2, back: 6, colour: "#F9A594"}
  - {title: 4 × 2, back: 8, colour: "#F9A594"}
  - {title: 5 × 2, back: 10, colour: "#F9A594"}
  - {title: 6 × 2, back: 12, colour: "#F9A594"}
  - {title: 7 × 2, back: 14, colour: "#F9A594"}
  - {title: 8 × 2, back: 16, colour: "#F9A594"}
  - {title: 9 × 2, back: 18, colour: "#F9A594"}
  - {title: 10 × 2, back: 20, colour: "#F9A594"}

  - {title: 2 × 3, back: 6, colour: "#FFC98B"}
  - {title: 3 × 3, back: 9, colour: "#FFC98B"}
  - {title: 4 × 3, back: 12, colour: "#FFC98B"}
  - {title: 5 × 3, back: 15, colour: "#FFC98B"}
  - {title: 6 × 3, back: 18, colour: "#FFC98B"}
  - {title: 7 × 3, back: 21, colour: "#FFC98B"}
  - {title: 8 × 3, back: 24, colour: "#FFC98B"}
  - {title: 9 × 3, back: 27, colour: "#FFC98B"}
  - {title: 10 × 3, back: 30, colour: "#FFC98B"}

  - {title: 2 × 4, back: 8, colour: "#FFE583"}
  - {title: 3 × 4, back: 12, colour: "#FFE583"}
  - {title: 4 × 4, back: 16, colour: "#FFE583"}
  - {title: 5 × 4, back: 20, colour: "#FFE583"}
  - {title: 6 × 4, back: 24, colour: "#FFE583"}
  - {title: 7 × 4, back: 28, colour: "#FFE583"}
  - {title: 8 × 4, back: 32, colour: "#FFE583"}
  - {title: 9 × 4, back: 36, colour: "#FFE583"}
  - {title: 10 × 4, back: 40, colour: "#FFE583"}

  - {title: 2 × 5, back: 10, colour: "#CDE99A"}
  - {title: 3 × 5, back: 15, colour: "#CDE99A"}
  - {title: 4 × 5, back: 20, colour: "#CDE99A"}
  - {title: 5 × 5, back: 25, colour: "#CDE99A"}
  - {title: 6 × 5, back: 30, colour: "#CDE99A"}
  - {title: 7 × 5, back: 35, colour: "#CDE99A"}
  - {title: 8 × 5, back: 40, colour: "#CDE99A"}
  - {title: 9 × 5, back: 45, colour: "#CDE99A"}
  - {title: 10 × 5, back: 50, colour: "#CDE99A"}

  - {title: 2 × 6, back: 12, colour: "#B5E8D2"}
  - {title: 3 × 6, back: 18, colour: "#B5E8D2"}
  - {title: 4 × 6, back: 24, colour: "#B5E8D2"}
  - {title: 5 × 6, back: 30, colour: "#B5E8D2"}
  - {title: 6 × 6, back: 36, colour: "#B5E8D2"}
  - {title: 7 × 6, back: 42, colour: "#B5E8D2"}
  - {title: 8 × 6, back: 48, colour: "#B5E8D2"}
  - {title: 9 × 6, back: 54, colour: "#B5E8D2"}
  - {title: 10 × 6, back: 60, colour: "#B5E8D2"}

  - {title: 2 × 7, back: 14, colour: "#A5E0EE"}
  - {title: 3 × 7, back: 21, colour: "#A5E0EE"}
  - {title: 4 × 7, back: 28, colour: "#A5E0EE"}
  - {title: 5 × 7, back: 35, colour: "#A5E0EE"}
  - {title: 6 × 7, back: 42, colour: "#A5E0EE"}
  - {title: 7 × 7, back: 49, colour: "#A5E0EE"}
  - {title: 8 × 7, back: 56, colour: "#A5E0EE"}
  - {title: 9 × 7, back: 63, colour: "#A5E0EE"}
  - {title: 10 × 7, back: 70, colour: "#A5E0EE"}

  - {title: 2 × 8, back: 16, colour: "#9CC3F7"}
  - {title: 3 × 8, back: 24, colour: "#9CC3F7"}
  - {title: 4 × 8, back: 32, colour: "#9CC3F7"}
  - {title: 5 × 8, back: 40, colour: "#9CC3F7"}
  - {title: 6 × 8, back: 48, colour: "#9CC3F7"}
  - {title: 7 × 8, back: 56, colour: "#9CC3F7"}
  - {title: 8 × 8, back: 64, colour: "#9CC3F7"}
  - {title: 9 × 8, back: 72, colour: "#9CC3F7"}
  - {title: 10 × 8, back: 80, colour: "#9CC3F7"}

  - {title: 2 × 9, back: 18, colour: "#C9B8F2"}
  - {title: 3 × 9, back: 27, colour: "#C9B8F2"}
  - {title: 4 × 9, back: 36, colour: "#C9B8F2"}
  - {title: 5 × 9, back: 45, colour: "#C9B8F2"}
  - {title: 6 × 9, back: 54, colour: "#C9B8F2"}
  - {title: 7 × 9, back: 63, colour: "#C9B8F2"}
  - {title: 8 × 9, back: 72, colour: "#C9B8F2"}
  - {title: 9 × 9, back: 81, colour: "#C9B8F2"}
  - {title: 10 × 9, back: 90, colour: "#C9B8F2"}

  - {title: 2 × 10, back: 20, colour: "#F6B6D9"}
  - {title: 3 × 10, back: 30, colour: "#F6B6D9"}
  - {title: 4 × 10, back: 40, colour: "#F6B6D9"}
  - {title: 5 × 10, back: 50, colour: "#F6B6D9"}
  - {title: 6 × 10, back: 60, colour: "#F6B6D9"}
  - {title: 7 × 10, back: 70, colour: "#F6B6D9"}
  - {title: 8 × 10, back: 80, colour: "#F6B6D9"}
  - {title: 9 × 10, back: 90, colour: "#F6B6D9"}
  - {title: 10 × 10, back: 100, colour: "#F6B6D9"}

# With --lang, these take the place of the same words above. They are model-translated.
translations:
  - en: Multiplication
    ar: جدول الضرب
    de: Einmaleins
    es: Tablas de multiplicar
    fr: Tables de multiplication
    hu: Szorzótábla
    ro: Tabla înmulțirii
    ru: Умножение
    uk: Множення
