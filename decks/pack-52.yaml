# The usual pack of 52, with two jokers as spares.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pack
series: pack-52   # keep this, and the sets' backs survive a new file name or level

# What the pack needs.
rules:
  ranks: "2-10, J, Q, K, A"
  suits: french

# What gets printed.
cards:
  - {rank: "2-10, J, Q, K, A", colours: [hearts, diamonds, clubs, spades]}
  - {rank: joker, count: 2, spare: true}

# For a photo on a court, delete the # on both lines:
# pictures:
#   - {card: "Q:hearts", image: granny.jpg}
