"""Which game is meant, and from whose files."""
