"""What special mallows do. Each effect has one file, and a line in `special.EFFECTS`."""
