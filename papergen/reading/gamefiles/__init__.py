"""The files that make a game one's own: rules, a map, a picture and labels."""
