"""Files to and from patterns, color grids and game records."""
