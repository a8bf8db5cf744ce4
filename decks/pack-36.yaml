# A pack of 36, from the sixes up.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pack
series: pack-36   # keep this, and the sets' backs survive a new file name or level

# What the pack needs.
rules:
  ranks: "6-10, J, Q, K, A"
  suits: french

# What gets printed.
cards:
  - {rank: "6-10, J, Q, K, A", colours: [hearts, diamonds, clubs, spades]}

# For a photo on a court, delete the # on both lines:
# pictures:
#   - {card: "Q:hearts", image: granny.jpg}
