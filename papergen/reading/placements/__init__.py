"""A placement, typed as a list or as a grid. `placement.py` is the way in."""
