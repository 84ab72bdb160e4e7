"""What the commands and the Python API both do, with no terminal in it."""
