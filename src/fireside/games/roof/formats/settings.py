"""The keys of Roof's rules file, and their limits."""

from typing import Annotated

from pydantic import AfterValidator, Field

from fireside.core.input.rules_file import Settings


class RoofSettings(Settings):
    card_values: Annotated[
        list[Annotated[int, Field(ge=0, le=99)]],
        Field(min_length=1, max_length=20),
        AfterValidator(sorted),
    ]
    tiles_per_symbol: int = Field(ge=1, le=6)
    draws: int = Field(ge=1, le=6)
    market_size: int = Field(ge=0, le=12)
    market_limit: int = Field(ge=0, le=1000)
    mixed_draws: bool
    hand_limit: int = Field(ge=1, le=30)
    line_discards: int = Field(ge=0, le=4)
    chain_draws: int = Field(ge=0, le=4)
    cross_gaps: bool
    smallest_deck: int = Field(ge=1, le=50)
    idle_rounds: int = Field(ge=1, le=100)
    three_bonus: int = Field(ge=0, le=1000)
    four_bonus: int = Field(ge=0, le=1000)
    open_piles: bool = False
