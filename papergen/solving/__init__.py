"""Searches: fitting a force, working out units from bare marks, and a game's length."""
