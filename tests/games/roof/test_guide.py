"""What the browser's table is told about a Roof position."""

import json
import random

import pytest

import fireside
from tests.games.moves import guide
from tests.games.roof.table import table


def drawn(*hands, **fields):
    game = table(*hands, **fields)
    game.play("draw deck")
    game.play("draw deck")
    return game


def most_points(game):
    """The most that the line being paid for can keep, by trying every way."""
    best = 0
    if game.observe(game.turn).to_dict()["phase"] in ("discard", "keep"):
        for move in game.legal_moves():
            trial = game.copy()
            trial.play(move)
            kept = int(str(move)[-1]) if str(move).startswith("keep") else 0
            best = max(best, kept + most_points(trial))
    return best


def test_the_highest_cards_are_kept_and_the_lowest_that_match_are_discarded():
    game = drawn("drop1 drop6 wheel2 wheel5 logs3", yard={"e6": "logs"})
    assert guide(game.observe(0))["lines"][0] == {
        "cells": ["e6", "f6", "g6"],
        "move": "line e6 g6",
        "keep": ["drop6"],
        "discard": ["logs3", "wheel2"],
        "points": 6,
        "sets_up_chain": False,
    }


def test_the_suggestion_tells_nothing_of_the_kept_pile():
    def told(kept):
        game = drawn("drop2 wheel2 logs2", yard={"e6": "logs"}, saved=[kept])
        return guide(game.observe(0))

    assert told("drop4 drop5 drop6") == told("wheel4 wheel5 wheel6")


def test_over_the_hand_limit_the_lowest_cards_are_suggested():
    game = drawn("arrow5 logs2 logs6", rules={"hand_limit": 2})
    game.play("end")
    assert guide(game.observe(0))["owed"]["discard"] == ["hammers1", "hammers1", "logs2"]


@pytest.mark.parametrize("rules", [{}, {"cross_gaps": True, "line_discards": 1, "draws": 3}])
def test_the_guide_agrees_with_the_engine_throughout_a_game(rules):
    game, chance = fireside.new_game("roof", 3, 2, rules), random.Random(2)
    checked = 0
    while not game.over:
        seen = game.observe(game.to_act)
        told, view = json.loads(json.dumps(guide(seen))), seen.to_dict()
        legal = view["legal_moves"]
        assert {line["move"] for line in told["lines"]} == {m for m in legal if "line" in m}
        for move in ("draw deck", *(f"draw {card}" for card in view["market"])):
            assert told["refusals"].get(move) == seen.why_not(move)
        for cell in set(told["refusals"]) & {*view["yard"], *view["house"]}:
            assert not told["refusals"][cell].endswith("nothing")
        for line in told["lines"][:1]:
            trial = game.copy()
            trial.play(line["move"])
            if len(line["keep"]) <= 2:
                assert line["points"] == most_points(trial)
                checked += 1
            for verb in ("discard", "keep"):
                for card in line[verb]:
                    trial.play(f"{verb} {card}")
        game.play(chance.choice(legal))
    assert checked > 10


def tiles_in_play(game):
    view = game.observe(game.turn).to_dict()
    return {*view["yard"], *(cell for cell, stack in view["house"].items() if stack["top"])}


def sure_chains(game, carry):
    """The chains after a carry that leave out the tile which it uncovers."""
    trial = game.copy()
    trial.play(carry)
    uncovered = {carry.split()[1]} & tiles_in_play(trial)
    return [
        line
        for line in guide(trial.observe(game.turn))["lines"]
        if not uncovered & set(line["cells"])
    ]


@pytest.mark.parametrize("rules", [{}, {"cross_gaps": True, "tiles_per_symbol": 2}])
def test_a_chain_is_promised_exactly_when_the_tiles_in_sight_allow_one(rules):
    promises = set()
    for seed in range(2):
        game, chance = fireside.new_game("roof", 2, seed=seed, rules=rules), random.Random(seed)
        while not game.over:
            seen = game.observe(game.turn)
            told, view = guide(seen), seen.to_dict()
            if view["phase"] == "carry":
                carries = map(str, game.legal_moves())
                assert told["chain_carries"] == [c for c in carries if sure_chains(game, c)]
            for line in told["lines"] if view["phase"] == "line" else []:
                paid = game.copy()
                for move in [line["move"], *(f"discard {card}" for card in line["discard"])]:
                    paid.play(move)
                sure = not line["keep"] and bool(guide(paid.observe(game.turn))["chain_carries"])
                assert line["sets_up_chain"] == sure
                promises.add(sure)
            game.play(chance.choice(game.legal_moves()))
    assert promises == {True, False}
