"""Files other than pages, and writing any file whole or not at all."""
