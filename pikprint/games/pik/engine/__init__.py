"""PIK: take table cards by calculating your way to a card in your hand."""
