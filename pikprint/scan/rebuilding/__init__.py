"""Makes a lost card from its siblings."""
