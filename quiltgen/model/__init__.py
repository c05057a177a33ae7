"""Lengths, colors, cells, the pattern, and the quilt built from it."""
