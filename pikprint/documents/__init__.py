"""One file for each printed part."""
