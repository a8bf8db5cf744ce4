"""Font files, and text shaped in them."""
