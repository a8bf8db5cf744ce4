"""What cards and pages show, as plain data. Games make it; themes and documents draw it."""
