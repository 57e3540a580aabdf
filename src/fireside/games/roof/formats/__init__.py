"""Roof written down: its rules file, notation, positions and tensor."""
