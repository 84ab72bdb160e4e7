"""Making a map from a seed, with the simple placer that shows it to have room for the force."""
