"""Draws one card: themes, motifs, backs, pictures, fonts and text."""
