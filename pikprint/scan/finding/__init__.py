"""Finds the cards in a photo."""
