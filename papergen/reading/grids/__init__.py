"""A table as a grid of marks, for placements, maps and tracking grids. Start at `grid.py`."""
