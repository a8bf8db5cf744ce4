# The numbers 0 to 10 in four colours, each with so many things to count.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pack
series: pack-numbers   # keep this, and the sets' backs survive a new file name or level
title: Number cards
translations:
  - {en: Number cards, de: Zahlenkarten, fr: Cartes-nombres, es: Cartas de números,
     hu: Számkártyák, ro: Cărți cu numere, ru: Карточки с числами, uk: Картки з числами,
     ar: بطاقات الأعداد}

# What the pack needs.
rules:
  ranks: "0-10"
  suits: [red, yellow, green, blue]

# What gets printed.
cards:
  - {rank: "0-10", colours: [red, yellow, green, blue]}
