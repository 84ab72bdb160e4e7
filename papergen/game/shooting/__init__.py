"""A game in play: calls, answers, turns, and going through a log of them."""
