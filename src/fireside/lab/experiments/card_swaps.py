"""One deal of the card-worth experiment: the same game finished with each card in turn."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.chance import seeded
from fireside.core.errors import InputError
from fireside.core.game import Game, begin
from fireside.core.start import Start
from fireside.hooks.measures import Specials, win_shares
from fireside.lab.playing.match import Match


class HolderScore(NamedTuple):
    """How the card's holder did. Each figure is an amount, and what it was out of."""

    # Over the average rival.
    lead: tuple[int, int]
    win: tuple[int, int]


@dataclass(frozen=True, slots=True)
class CardSwaps:
    """Each of a match's games, stopped at one of its turns to change a card in that hand."""

    match: Match
    cards: tuple[str, ...]

    @property
    def deals(self) -> int:
        return self.match.games

    @property
    def games_per_deal(self) -> int:
        return len(self.cards)

    def play_deal(self, deal: int) -> list[HolderScore]:
        """A result for each card, or none if no turn of this deal had a card to change."""
        match = self.match
        specials = specials_of(match.variant.box)
        seed = match.deal_seed(deal)
        game = match.deal_game(seed)
        # The whole game is played first, so that the turn is drawn from however many it has.
        turns = [game.copy(), *(game.copy() for _ in self._play_out(game, seed))]
        chance = seeded(f"worth {seed}")
        while turns:
            turn = turns.pop(chance.below(len(turns)))
            if positions := [] if turn.over else specials.holding(turn, self.cards):
                # Unchecked, since the hand may hold one more of a card than the box has.
                starts = (Start(seed, turn.turn, json.dumps(each)) for each in positions)
                return [self._finish(begin(turn.edition, start), seed) for start in starts]
        return []

    def _finish(self, game: Game, seed: int) -> HolderScore:
        holder = game.turn
        for _ in self._play_out(game, seed):
            pass
        scores, (shares, whole) = game.scores(), win_shares(game)
        lead = game.players * scores[holder] - sum(scores)
        return HolderScore((lead, game.players - 1), (shares[holder], whole))

    def _play_out(self, game: Game, seed: int) -> Iterator[None]:
        # Seated by the seed, so that a run that starts at this deal repeats it.
        return self.match.play_out(game, seed, seed % game.players, ("worth", 1))


def specials_of(box: AnyBox) -> Specials:
    measures = games.hooks(box).measures
    if not isinstance(measures, Specials):
        raise InputError(
            f"{box.title} has no special cards to weigh: `fireside compare` tests its settings"
        )
    return measures
