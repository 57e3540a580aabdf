"""Hidden information: taking it out of what a seat is given, and guessing at what it might be.

`blinding` and `knowledge` take it out. `card_count` keeps what a seat can still be sure of.
`sampler` makes whole states that fit what a seat has seen. Start there, and then read its two ways:

- With a past: `history` lists the cards that entered and left each hidden hand, `matching` pairs
  them up, and `history_dealer` deals the rest.
- With none, once `meter` finds that too much work: `count_dealer` deals from the card count.

A *defence* is a card that cancels an attack by itself, so an attack that gets through shows that a
hand had none. A *theft* is any card that passes face down between two other seats' hands.
"""
