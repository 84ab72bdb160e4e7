"""What class lists and label files are made of."""
