"""What to tell the user about a build: how to print it, what it costs, and what may surprise."""
