"""Each experiment's results in words, and as terminal text, HTML and CSV."""
