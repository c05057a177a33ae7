"""Stage 1: what a sheet shows. Each file format ends in the same `Sheet`."""
