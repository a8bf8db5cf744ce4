format: 1
game: pi
title: Stored
rules: {number: "1.4142135623", symbol: √2, hand: 3, lives: 2, players: 2-3}
colours: {1: salmon}
cards:
  - {number: 1-4, count: 1}
  - {number: "1, 2, 4, 5, 6"}
  - {joker: 3}
