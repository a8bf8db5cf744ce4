"""The art of ordinary packs."""
