"""Card lists as people type them, and what a pile of cards lacks."""
