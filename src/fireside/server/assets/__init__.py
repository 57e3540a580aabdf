"""The page's files as a slow connection needs them: few, small, and never asked for twice."""
