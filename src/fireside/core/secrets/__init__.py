"""Hidden information: taking it out of what a seat is given, and guessing at what it might be.

`blinding` and `knowledge` take it out. `card_count` keeps what a seat can still be sure of.
`sampler` makes whole states that fit what a seat has seen, with the help of the other modules.
"""
