"""What each request does. `kinds` lists them, and `live/permissions.py` says who may."""
