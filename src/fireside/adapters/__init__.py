"""Fireside's games for PettingZoo, Gymnasium and OpenSpiel. Each needs its extra."""
