"""Patterns as grids, to be typed over or repainted."""
