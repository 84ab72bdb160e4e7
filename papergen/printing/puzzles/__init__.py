"""The pages of logic puzzles: how to solve them, the puzzles, and their solutions."""
