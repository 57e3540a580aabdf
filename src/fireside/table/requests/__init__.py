"""What each request does. `handlers` lists them, and `live/permissions.py` says who may."""
