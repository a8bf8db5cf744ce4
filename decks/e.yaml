# The game of Pi on the first 30 decimals of e, which include a zero.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pi
series: e               # keep this, and the sets' backs survive a new file name or level
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:

# Lines that start with # are notes and do nothing. To use one of the settings
# below, delete its # and the space after it.
#
# title: My e
# language: en          # `pikprint list` shows them all
# theme: garden         # garden, classic or bold
# size: poker           # or measure an old card: 57x89mm
# back: {colour: teal}  # or a picture beside this file: {image: back.jpg}

# What the game needs. For other digits, change `number`: `pikprint verify` then
# tells you which counts under `cards` have to change.
rules:
  number: "2.718281828459045235360287471352"
  hand: 5               # cards dealt to each player
  lives: 3

# Each digit has its own colour. To change some, delete the # on both lines:
# colours:
#   7: {background: salmon}

# What gets printed: one card for each decimal. For your own picture, add
# `, image: cat.jpg` before a line's closing }.
cards:
  - {number: 0, count: 2}
  - {number: 1, count: 3}
  - {number: 2, count: 3}
  - {number: 3, count: 3}
  - {number: 4, count: 3}
  - {number: 5, count: 4}
  - {number: 6, count: 1}
  - {number: 7, count: 3}
  - {number: 8, count: 5}
  - {number: 9, count: 1}
  - {joker: 2, count: 2}   # these stand in for two of the 2s
