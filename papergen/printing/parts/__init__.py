"""What several pages are built from: the header, grids and rosters."""
