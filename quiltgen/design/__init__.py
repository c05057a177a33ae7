"""Making patterns: from a color grid, from a seed, or stroke by stroke."""
