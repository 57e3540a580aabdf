"""What a tournament keeps of its deals, for the ratings to be fitted to."""

from collections.abc import Sequence


class WinSums:
    """Sums over deals of each pairing's wins, and of their products, in exact whole numbers."""

    def __init__(self, bots: int, players: int, pairs: Sequence[tuple[int, int]]) -> None:
        self.bots, self.players = bots, players
        # Each has a lone bot, and the one in every other seat.
        self.pairs = pairs
        self.deals = 0
        self.whole = 1
        self.sums = [0] * len(pairs)
        self.products = [[0] * len(pairs) for _ in pairs]

    def add(self, won: Sequence[int], whole: int) -> None:
        """What each lone bot won of one deal, where `whole` is a win from every seat."""
        self.deals += 1
        self.whole = whole
        for pair, amount in enumerate(won):
            if amount:
                self.sums[pair] += amount
                row = self.products[pair]
                row[:] = [so_far + amount * other for so_far, other in zip(row, won, strict=True)]
