"""From the pieces to cut to the fabric to buy."""
