format: 1
language: it
name: Italiano
text:
  card.or_eleven: o 11
  common:
    cards: {one: "{count} carta", other: "{count} carte"}
