"""The Play tab: its routes, and its part of the page."""
