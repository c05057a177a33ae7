"""Stage 3: which fabric each cell of the quilt means."""
