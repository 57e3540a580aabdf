"""What each request does, and who may make it. `kinds` lists them."""
