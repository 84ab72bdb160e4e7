"""Pictures of the units, seen from above, and the ornaments."""
