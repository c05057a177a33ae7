"""Changes to a pattern, as the studio's tools make them. Each takes a pattern and returns another."""
