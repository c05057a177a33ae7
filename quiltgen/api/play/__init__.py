"""The Play tab's jobs, from JSON to JSON. The browser holds the games, so each request brings its own along."""
