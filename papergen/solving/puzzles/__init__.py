"""Solving logic puzzles by named deductions, and setting puzzles that those deductions solve."""
