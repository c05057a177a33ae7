"""Cutting jobs: every piece of the quilt, laid out on the mats of a cutting machine."""
