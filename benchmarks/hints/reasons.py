"""Whether the facts in the coach's reasons are true.

    python -m benchmarks.hints.reasons

Each fact is worked out a second time, from the events and positions of a game that really makes
the moves. An exact fact must hold in the true game, whose secrets the coach never saw. Some
positions also get a whole hint. Its sentences are held against what its button does, and its
claims are measured again in fresh worlds.
"""

import argparse
import random
from collections import Counter
from typing import Any

import fireside
from benchmarks.hints import reasons_roast, reasons_roof
from benchmarks.hints.reasons_kit import Found, Json, after, happened
from benchmarks.hints.reasons_words import check_words
from fireside import Game, Move, games
from fireside.bots import coach, gestures
from fireside.bots.choosing import SMALL_LEAD, Advantage, Role, advantage_of, make_argument
from fireside.bots.comparing import compare, follow
from fireside.bots.explaining import comparing_budget
from fireside.bots.levels import search_for
from fireside.bots.wording import round_gap, tenths
from fireside.hooks.reasons import FactKind

ODD_CARD = {"per_pack": 6, "effects": {"steal": 1, "heat": 1, "knock": 1, "guard": True}}
SETUPS: list[tuple[str, Json]] = [
    ("roast", {}),
    ("roof", {}),
    ("roast", {"long_night": True}),
    ("roast", {"preset": "campout"}),
    ("roof", {"cross_gaps": True, "mixed_draws": False, "hand_limit": 5, "line_discards": 1}),
    ("roast", {"sticks": 3, "burn_level": 3, "cards.bears.per_pack": 4, "cards.odd": ODD_CARD}),
]
# These say nothing when they are 0, or luck may add to them.
ONE_WAY = {"completes", "chains", "lets_burn", "doomed", "set_card", "matches", "takes", "seeks"}
ONE_WAY |= {"spends", "spends_food", "roasts", "bonus", "toasts", "feeds", "cools", "hurries"}
ONE_WAY |= {"must_find"}
CHECKS = {"roast": reasons_roast, "roof": reasons_roof}


def readable(game: Game, facts: dict[tuple[str, int], int]) -> Found:
    """The coach's facts, with sticks and cards by name."""
    rules: Any = game.observe(None).knowledge.edition.rules
    found: Found = {}
    for (topic, about), number in facts.items():
        if topic in ("spends", "spends_food", "spare", "seeks", "finds", "holds"):
            found[topic, rules.keys[about]] = number
        elif about >= 0:
            found[topic, about if topic == "no_turn" else rules.letter_of(about)] = number
        else:
            found[topic] = number
    return {key: number for key, number in found.items() if number}


def agree(claimed: Found, found: Found, tally: Counter[str], where: str) -> list[str]:
    faults = []
    for key in claimed | found:
        topic = key if isinstance(key, str) else key[0]
        ours, true = claimed.get(key, 0), max(0, found.get(key, 0))
        tally[topic] += bool(ours)
        if ours != true and (ours or topic not in ONE_WAY):
            faults.append(f"{where}: {key} is {true}, not {ours}")
    return faults


def check_facts(game: Game, moves: list[Move], tally: Counter[str]) -> list[str]:
    """What is untrue among a gesture's exact facts, and among those of one playout."""
    seat, check = game.to_act or 0, CHECKS[game.box.name]
    observation, reasons = game.observe(seat), games.hooks(game.box).reasons
    search, where = search_for(observation, 0), f"move {game.move_count + 1}, {moves}"
    gesture = tuple(move.index for move in moves)
    claimed = readable(
        game, reasons.certain(observation.knowledge.state, gesture, search.sampler.visible_cards())
    )
    faults = agree(claimed, check.certain(game, moves, claimed), tally, where)

    steps = [observation.sample(game.move_count)]
    playout, _ = follow(search, steps[0]._state, gesture)
    for index in playout.moves:
        steps.append(after(steps[-1], observation.knowledge.edition.moves.all[index]))
    # How many moves had been made as each later turn began, and whose it was.
    turns = [(e.move - game.move_count, e.seat) for e in happened(steps[-1], game, "turn")]
    done = min([at for at, _ in turns] + [len(playout.moves)])
    done = done if game.position()["turn"] == seat else 1
    begun = next((at for at, whose in turns if whose == seat and not steps[at].over), None)
    first, middle, last = (steps[at].scores()[seat] for at in (0, done, -1))
    found = {"points": middle - first, "next_points": last - middle}
    found |= {"wins": steps[-1].over and sum(score >= last for score in steps[-1].scores()) == 1}
    found |= check.measured(steps, done, begun)
    return faults + agree(readable(game, reasons.measured(playout)), found, tally, where)


def check_hint(game: Game, hint: coach.Hint, held: Counter[str], said: Counter[str]) -> None:
    """Count a hint's measured claims, and those that hold in as many fresh worlds."""
    observation, reasons = game.observe(game.to_act), games.hooks(game.box).reasons
    ours, theirs = (tuple(move.index for move in each) for each in (hint.plan, hint.other_moves))
    work = comparing_budget(observation, 1)
    first = compare(observation, ours, theirs, work)
    again = compare(observation, ours, theirs, work, seed=2)
    case = make_argument(reasons, observation.knowledge.state, first, advantage_of(first.lead))
    lead = again.lead.gap if again.lead else 0.0
    holds = {Advantage.BETTER: lead > 0, Advantage.CLOSE: 0 < lead < 2 * SMALL_LEAD}
    claims = {case.advantage.value: holds.get(case.advantage, abs(lead) < SMALL_LEAD)}
    is_bare = case.advantage is Advantage.BETTER and Role.DIFFERENCE not in dict(case.claims)
    if is_bare and first.lead and (gap := round_gap(first.lead)):
        claims["amount lead"] = abs(lead - gap) <= max(1, gap / 3)
    for role, fact in case.claims:
        fresh = [each for each in again.facts if (each.name, each.about) == (fact.name, fact.about)]
        if not fact.worlds or role is not Role.DIFFERENCE:
            continue
        claims[f"direction {fact.name}"] = bool(fresh) and fresh[0].gap * fact.gap > 0
        if reasons.specs[fact.name].kind is FactKind.AMOUNT and (gap := round_gap(fact)):
            claims[f"amount {fact.name}"] = abs(abs(fresh[0].gap) - gap) <= max(1, gap / 3)
        elif fresh and reasons.specs[fact.name].kind is FactKind.CHANCE:
            pairs = [
                (tenths(fact.ours, fact.worlds), fresh[0].ours),
                (tenths(fact.theirs, fact.worlds), fresh[0].theirs),
            ]
            claims[f"chance {fact.name}"] = all(
                n is None or abs(n / 10 - p) <= 0.15 for n, p in pairs
            )
    for claim, is_true in claims.items():
        said[claim.split()[0]] += 1
        held[claim.split()[0]] += is_true


def decisions(name: str, rules: Json, players: int, seed: int, most: int) -> list[Game]:
    """Some moments with a choice from one game, with rarer kinds of move given their share."""
    game, dice = fireside.new_game(name, players, seed, rules), random.Random(seed)
    bots = [fireside.make_bot(dice.choice(["easy", "medium"]), seed) for _ in range(players)]
    by_verb: dict[str, list[int]] = {}
    while not game.over:
        move = bots[game.to_act or 0].choose(game.observe(game.to_act))
        if len(game.legal_moves()) > 1:
            by_verb.setdefault(str(move).split()[0], []).append(game.move_count)
        game.play(move)
    picked = {dice.choice(dice.choice(list(by_verb.values()))) for _ in range(most * bool(by_verb))}
    picked |= {max(map(max, by_verb.values()))} if by_verb else set()
    return [game.rewound(count) for count in sorted(picked)]


def one_of_each_verb(game: Game, dice: random.Random) -> list[list[Move]]:
    """Gestures, each paid for with any cards that will do."""
    moves, seen, found = game.legal_moves(), game.observe(game.to_act), []
    for move in {str(move).split()[0]: move for move in dice.sample(moves, len(moves))}.values():
        found.append(gesture := [move])
        for _ in gestures.suggested(seen, move.index)[1:]:
            gesture.append(dice.choice(after(game, *gesture).legal_moves()))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=4000)
    parser.add_argument("--hint-every", type=int, default=8)
    options, dice = parser.parse_args(), random.Random(0)
    tally, held, said = Counter[str](), Counter[str](), Counter[str]()
    faults, positions, seed = [], 0, 0
    while positions < options.positions:
        name, rules = SETUPS[(seed := seed + 1) % len(SETUPS)]
        players = dice.choice(games.find(name).player_counts)
        for game in decisions(name, rules, players, seed, 12):
            found = [
                f for each in one_of_each_verb(game, dice) for f in check_facts(game, each, tally)
            ]
            if (positions := positions + 1) % options.hint_every == 0:
                hint = coach.hint(game.observe(game.to_act))
                found += check_words(game, hint, tally)
                if hint.other_moves:
                    check_hint(game, hint, held, said)
            faults += [f"{name} {seed}, {fault}" for fault in found]
    print(*faults[:40], sep="\n")
    print(f"{positions:,} positions, {tally.total():,} facts, {len(faults)} false")
    print(", ".join(f"{topic} {count}" for topic, count in tally.most_common()))
    for claim, count in said.most_common():
        print(f"{claim}: said {count} times, and held in fresh worlds {held[claim]} times")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
