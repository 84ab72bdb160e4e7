"""Working out which units a set of marks stands for."""
