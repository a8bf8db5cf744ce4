"""What the command line and the studio can ask for: decks and options in, named files out."""
