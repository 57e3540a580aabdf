"""A table as a value, and the records that it is made from. Nothing here waits."""
