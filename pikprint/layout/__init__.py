"""Paper geometry as plain data, in millimetres from the bottom left of the page."""
