"""Measurements by job. Run one from the top folder: `python -m benchmarks.bots.strength`."""
