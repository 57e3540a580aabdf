"""What a page shows that needs no live table: frames, replays, lessons and the catalogue."""
