"""The studio's jobs, from JSON to JSON. The browser holds the work, so each request brings its pattern along."""
