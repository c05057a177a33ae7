"""From Color to Color, a race in the Halma family."""
