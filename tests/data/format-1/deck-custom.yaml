format: 1
game: custom
title: Stored
rules: {players: 2-4, text: "# Play\n- Take turns."}
cards:
  - {title: cat, text: A pet., number: 1, colour: "#FBC9BC", count: 2}
