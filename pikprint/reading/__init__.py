"""Users' files as data that remembers its lines."""
