# PIK: 66 cards. Sixteen numbers in four colours, and two dot cards.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pik
series: pik             # keep this, and the sets' backs survive a new file name or level
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:

# Lines that start with # are notes and do nothing. To use one of the settings
# below, delete its # and the space after it.
#
# title: My PIK
# language: en          # `pikprint list` shows them all
# theme: garden         # garden, classic or bold
# size: poker           # or measure an old card: 57x89mm
# back: {colour: teal}  # or a picture beside this file: {image: back.jpg}

# What the game needs. For other numbers, change them here AND under `cards`.
rules:
  numbers: 1-10, 12-17
  copies: 4             # cards of each number, each in its own colour
  hand: 5               # cards dealt to each player
  table: 6              # cards laid face up at the start
  players: 2-4

# A background is a name such as salmon, or a code in quotes. A motif is heart,
# sun, leaf, drop, flower, moon, diamond, club, spade, fish, apple or bolt, or
# a picture beside this file, such as cat.png.
colours:
  red: {background: "#F9A594", motif: heart}
  yellow: {background: "#FFE583", motif: sun}
  green: {background: "#B5E8D2", motif: leaf}
  blue: {background: "#9CC3F7", motif: drop}

# What gets printed: each line makes one card in each colour that it lists.
# For your own picture, add `, image: cat.jpg` before a line's closing }.
# With `face:` in place of `image:`, the picture covers the whole card.
cards:
  - {number: 1, colours: [red, yellow, green, blue]}    # a point card; may be used as 11
  - {number: 2, colours: [red, yellow, green, blue]}    # prime: a point card
  - {number: 3, colours: [red, yellow, green, blue]}    # prime: a point card
  - {number: 4, colours: [red, yellow, green, blue]}    # 2 × 2
  - {number: 5, colours: [red, yellow, green, blue]}    # prime: a point card
  - {number: 6, colours: [red, yellow, green, blue]}    # 2 × 3; underlined, so that it is not read as 9
  - {number: 7, colours: [red, yellow, green, blue]}    # prime: a point card
  - {number: 8, colours: [red, yellow, green, blue]}    # 2 × 4
  - {number: 9, colours: [red, yellow, green, blue]}    # 3 × 3; underlined, so that it is not read as 6
  - {number: 10, colours: [red, yellow, green, blue]}   # 2 × 5; there is no 11
  - {number: 12, colours: [red, yellow, green, blue]}   # 2 × 6
  - {number: 13, colours: [red, yellow, green, blue]}   # prime: a point card
  - {number: 14, colours: [red, yellow, green, blue]}   # 2 × 7
  - {number: 15, colours: [red, yellow, green, blue]}   # 3 × 5
  - {number: 16, colours: [red, yellow, green, blue]}   # 2 × 8
  - {number: 17, colours: [red, yellow, green, blue]}   # prime: a point card
  - {dots: 1}                                           # any odd number of the game
  - {dots: 2}                                           # any even number of the game
