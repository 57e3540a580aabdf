"""Which games to play, under which rules and by which bots, and the loop that plays one."""
