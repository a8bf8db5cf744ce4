"""The design of the cards: themes, motifs, backs and inks. It knows no game."""
