"""Sews a plan on paper before it is printed. It imports nothing else of quiltgen, so it cannot share a mistake."""
