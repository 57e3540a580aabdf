"""Fireside's games as PettingZoo environments and OpenSpiel games. Each needs its extra."""
