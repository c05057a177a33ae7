"""Shapes and text in millimeters, and one back end per file type."""
