"""Deck files and card lists, read into a `Deck` and its cards."""
