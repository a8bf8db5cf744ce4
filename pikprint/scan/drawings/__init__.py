"""Photos of drawings on paper, and of the sheets that ask for them."""
