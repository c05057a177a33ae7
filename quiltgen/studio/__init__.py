"""The studio: a page on this computer for painting, printing and playing."""
