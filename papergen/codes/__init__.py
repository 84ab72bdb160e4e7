"""The game code, its typos, recipes, series and seals. All of it is FROZEN."""
