"""Splitting a table that holds several players' forces into a table for each player."""
