"""Figures, text and colours, and turning them into PDF and PNG."""
