"""From photos of a worn deck to a deck file with its pictures. `photos` has the image work."""
