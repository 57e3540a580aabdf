"""What a live table does. It knows neither transport nor storage: see `interfaces`."""
