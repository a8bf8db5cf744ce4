# Moonlit Grove: a small duelling game, which shows what a layout can do.
# Its cards are the rows of grove/cards.csv.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: custom
series: grove   # keep this, and the sets' backs survive a new file name or level
title: Moonlit Grove
markup: text
back: {colour: "#1F3B4D"}
fonts: {title: grove/YesevaOne-Regular.ttf}
icons: {glow: grove/glow.svg, might: grove/might.svg, guard: grove/guard.svg}
colours: {moss: "#2F6B45", dusk: "#5B3A8C", amber: "#9A5516"}

rules:
  players: 2
  text: |
    Be the first to win ten points.
    # Getting ready
    - Shuffle the cards. Deal four to each player, and lay the rest face down.
    # Your turn
    1. Draw a card. You have 1 :glow: on your first turn, 2 :glow: on your second, and so on, up to 5.
    2. Pay :glow: to play cards. Creatures and relics stay on the table. Spells are used up.
    3. Each of your creatures may challenge, unless it came this turn.
    # A challenge
    - The other player may answer it with one creature. If they do not, you win a point for each :might:.
    - If they do, a creature leaves the table when the other's :might: is at least its own :guard:.
    - When the pile runs out, shuffle the used cards to make a new one.

template:
  front:
    - {shape: box, colour: "#14202B"}
    - {shape: box, at: [3, 3, 57, 82], colour: "{colour}", outline: "#E3BE6A", line: 0.4, radius: 3}
    - {shape: box, at: [5.5, 13.5, 52, 36], colour: "#14202B", opacity: 0.55, radius: 2}
    - {shape: circle, at: [14.5, 14.5, 34, 34], colour: "#FFF3CF", opacity: 0.16}
    - {shape: circle, at: [18, 18, 27, 27], colour: "#FFF3CF", opacity: 0.3}
    - {motif: star, at: [8, 17, 3, 3], colour: "#FFE9A8", opacity: 0.7}
    - {motif: star, at: [10.5, 41, 2, 2], colour: "#FFE9A8", opacity: 0.5}
    - {motif: star, at: [52.5, 36, 2.4, 2.4], colour: "#FFE9A8", opacity: 0.6}
    - {motif: moon, at: [49.5, 16, 5.5, 5.5], colour: "#FFE9A8", if: {type: Spell}}
    - {motif: leaf, at: [49.5, 16, 5.5, 5.5], colour: "#B9E3A0", if: {type: Creature}}
    - {motif: diamond, at: [49.5, 16, 5.5, 5.5], colour: "#FFD08A", if: {type: Relic}}
    - {picture: "{image}", at: [16.5, 16, 30, 30]}
    - {text: "{title}", at: [15, 4, 43, 9], font: title, size: 13, colour: "#FFF8E7",
       outline: "#14202B", line: 0.35}
    - {picture: ":glow:", at: [3.8, 3.6, 10.4, 10.4]}
    - {text: "{cost}", at: [5, 5, 8, 7.6], font: title, size: 14, colour: "#3A2606"}
    - {shape: box, at: [5.5, 52.5, 52, 30], colour: "#FBF3DF", radius: 2}
    - {shape: box, at: [17, 48, 29, 6.4], colour: "#E3BE6A", outline: "#14202B", radius: 3.2}
    - {text: "{type}", at: [18, 48.4, 27, 5.6], font: title, size: 9, colour: "#3A2606"}
    - {text: "{text}", at: [8, 55.4, 47, 13.6], size: 9.5}
    - {shape: line, at: [24, 69.6, 15, 0], colour: "#C9A75A", line: 0.2}
    - {text: "{saying}", at: [16.5, 70.4, 30, 11], size: 7, italic: true, colour: "#5E4B2B",
       if: {type: Creature}}
    - {text: "{saying}", at: [9, 70.4, 45, 11], size: 7.5, italic: true, colour: "#5E4B2B",
       unless: {type: Creature}}
    - {picture: ":might:", at: [4, 72.5, 11.5, 11.5], if: {type: Creature}}
    - {picture: ":guard:", at: [47.5, 72.5, 11.5, 11.5], if: {type: Creature}}
    - {text: "{might}", at: [5.7, 74.2, 8, 8], font: title, size: 15, colour: "#FFFFFF",
       outline: "#14202B", line: 0.2, bold: true, if: {type: Creature}}
    - {text: "{guard}", at: [49.2, 73.8, 8, 8], font: title, size: 15, colour: "#FFFFFF",
       outline: "#14202B", line: 0.2, bold: true, if: {type: Creature}}

cards: grove/cards.csv
