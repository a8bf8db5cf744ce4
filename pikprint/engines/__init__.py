"""The rules of the games, as pure Python with seeded shuffles."""
