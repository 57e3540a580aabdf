"""The balance of the shipped decks, rulings and seats."""
