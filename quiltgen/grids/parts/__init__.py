"""Stage 2: what each cell is: quilt, key, heading, title or note."""
