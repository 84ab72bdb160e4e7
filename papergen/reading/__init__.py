"""People's files into values: bytes, then a table of text, then squares and names."""
