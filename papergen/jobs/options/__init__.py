"""Options as people give them, checked once for the command line and for Python."""
