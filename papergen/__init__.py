"""Pencil-and-paper Battleships kits."""
