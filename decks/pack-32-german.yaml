# A pack of 32 in German suits, as in Hungary. U is the under, and O the over.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: pack
series: pack-32-german   # keep this, and the sets' backs survive a new file name or level

# What the pack needs.
rules:
  ranks: "7-10, U, O, K, A"
  suits: german

# What gets printed.
cards:
  - {rank: "7-10, U, O, K, A", colours: [acorns, leaves, hearts, bells]}
