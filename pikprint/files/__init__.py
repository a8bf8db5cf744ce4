"""Users' files: reading them as data that remembers its lines, and saving them whole."""
