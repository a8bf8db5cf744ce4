# A pack of 40 in Latin suits. 10, 11 and 12 are the jack, the knight and the king.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pack
series: pack-40   # keep this, and the sets' backs survive a new file name or level

# What the pack needs.
rules:
  ranks: "1-7, 10-12"
  suits: latin

# What gets printed.
cards:
  - {rank: "1-7, 10-12", colours: [coins, cups, swords, clubs]}
