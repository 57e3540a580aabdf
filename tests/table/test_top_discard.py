"""A frame says which discard is on top, as someone who had watched every card would."""

import fireside
from fireside.table.presentation.frames import frame
from tests.conformance.tables import every_variant, moments

DISCARDING = {"discard", "swap", "use", "smore", "burn", "knock", "feed", "feed_stick", "block"}


@every_variant
def test_the_top_discard_is_the_latest_that_is_still_there(name, rules):
    pile = []
    for game in moments(fireside.new_game(name, 3, seed=1, rules=rules)):
        for event in game.events(game.move_count - 1 if game.move_count else None):
            if event.kind == "reshuffle":
                pile.clear()
            elif event.kind == "scrounge":
                pile.reverse()
                for card in event.cards:
                    pile.remove(card)
                pile.reverse()
            elif event.kind in DISCARDING or event.kind == "clear_events":
                pile += event.cards
        shown = frame(game, None, [])
        assert sorted(pile) == sorted(shown["view"]["discards"])
        assert shown["top_discard"] == (pile[-1] if pile else None)
