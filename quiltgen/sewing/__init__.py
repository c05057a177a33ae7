"""Templates, rotary cuts, fabric layouts and the order of assembly, as data."""
