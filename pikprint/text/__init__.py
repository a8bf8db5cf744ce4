"""Text before it is drawn: its markup, direction and clusters, and where its lines may break."""
