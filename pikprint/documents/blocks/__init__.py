"""What the parts are made of."""
