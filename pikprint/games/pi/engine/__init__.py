"""Pi: lay out a number's decimals in order, and don't be the last one holding cards."""
