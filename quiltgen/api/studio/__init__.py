"""The studio's jobs, from JSON to JSON. Each request brings its pattern along, and only `designs` keeps files."""
