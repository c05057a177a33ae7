"""Paper foundations: each block in sections that can be sewn by stitching and flipping."""
