"""The rules of the game, as frozen values and pure functions. No I/O."""
