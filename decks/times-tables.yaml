# A custom deck: match each tricky times-table question with its answer.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: custom
title: Times Tables
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:

# Lines that start with # are notes and do nothing. To use one of the settings
# below, delete its # and the space after it.
#
# language: en          # `pikprint list` shows them all
# theme: garden         # garden, classic or bold
# size: poker           # or measure an old card: 57x89mm
# back: {colour: teal}  # or a picture beside this file: {image: back.jpg}

# Optional. With `text`, the deck gets a rulebook: a line that starts with # is
# a heading, and one that starts with - is a point in a list.
rules:
  players: 2-4
  text: |
    Find the answer that belongs to each question.
    # Getting ready
    - Shuffle the cards and lay them all face down.
    # Your turn
    - Turn two cards over.
    - If they are a question and its answer, keep them and go again.
    - If not, turn them back. The next player goes.
    # Who wins?
    When no cards are left, the player with the most pairs wins.

# A card may have a title, text, number, image, face, colour and count.
# To keep the cards in a spreadsheet with those columns, replace this whole
# list with one line:  cards: words.xlsx
cards:
  - {title: 6 × 6, colour: blue}
  - {number: 36, text: thirty-six, colour: yellow}
  - {title: 6 × 7, colour: blue}
  - {number: 42, text: forty-two, colour: yellow}
  - {title: 6 × 8, colour: blue}
  - {number: 48, text: forty-eight, colour: yellow}
  - {title: 6 × 9, colour: blue}
  - {number: 54, text: fifty-four, colour: yellow}
  - {title: 7 × 7, colour: blue}
  - {number: 49, text: forty-nine, colour: yellow}
  - {title: 7 × 8, colour: blue}
  - {number: 56, text: fifty-six, colour: yellow}
  - {title: 7 × 9, colour: blue}
  - {number: 63, text: sixty-three, colour: yellow}
  - {title: 8 × 8, colour: blue}
  - {number: 64, text: sixty-four, colour: yellow}
  - {title: 8 × 9, colour: blue}
  - {number: 72, text: seventy-two, colour: yellow}
