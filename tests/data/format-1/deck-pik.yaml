format: 1
game: pik
title: Stored
language: language.yaml
theme: classic
size: 57x89mm
back: {colour: teal}
text: {card.or_eleven: or eleven}
rules: {numbers: "1-10, 12-17", copies: 4, dots: 1, hand: 5, table: 6, players: 2-4}
colours:
  red: {background: "#FBC9BC", motif: heart, accent: crimson}
  yellow: {background: "#FFEBA3", motif: sun}
  green: {background: "#C3E6CF", motif: leaf}
  blue: {background: "#B9D7F5", motif: drop}
  dots: lavender
cards:
  - {number: 1, colours: [red, yellow, green, blue]}
  - {number: 2-10, colours: [red, yellow, green, blue]}
  - {number: 12-17, colours: [red, yellow, green, blue]}
  - {number: 7, colour: red, spare: true}
  - {dots: 1}
  - {dots: 2}
