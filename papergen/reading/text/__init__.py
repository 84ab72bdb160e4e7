"""Typed text: squares, names and words, and the account of what became of each."""
