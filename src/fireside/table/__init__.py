"""What a live table does, knowing neither transport nor storage."""
