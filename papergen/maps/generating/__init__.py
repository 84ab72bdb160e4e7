"""From a seed to a map that is worth playing."""
