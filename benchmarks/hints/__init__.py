"""Whether hints and reviews tell the truth."""
