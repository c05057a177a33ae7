"""The sewing booklet, one module per chapter."""
