"""Placing a force on a map, or proving that it cannot be done."""
