"""The neural network that `expert` rates moves with, and its file format."""
