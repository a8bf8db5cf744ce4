"""Takes the light, the yellowing and the wear out of a card's picture."""
