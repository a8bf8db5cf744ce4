"""What Unicode says of plain text: its direction, its clusters and where its lines may break."""
