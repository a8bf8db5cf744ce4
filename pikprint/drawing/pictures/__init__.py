"""Users' pictures, from their files to a page."""
