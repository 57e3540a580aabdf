"""When a seat is unfair, for the lab and the workshop alike."""

from typing import Literal

# Some seat always has a slight edge, which enough games would show. One that is no more than this
# share of the wins is not worth a designer's time.
TOLERANCE = 0.03


def seat_bias(
    win_rate: tuple[float, float], players: int, tolerance: float = TOLERANCE
) -> Literal[-1, 0, 1]:
    """1 if a seat is unfairly good, -1 if it is unfairly bad, and 0 if neither is shown.

    The whole interval for its win rate must lie more than the tolerance from an equal share.
    """
    low, high = win_rate
    if low > 1 / players + tolerance:
        return 1
    return -1 if high < 1 / players - tolerance else 0
