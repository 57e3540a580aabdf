import json
import os
import stat

import pytest

import fireside
from fireside import Player, games
from fireside.core import saved_game
from tests.core.samples import FIXTURES, SAVED_AS, fixture, part_played, play_on

ROOF = json.loads(fixture("roof-game-v1.json"))


def complaint(content):
    with pytest.raises(fireside.SavedGameError) as refused:
        fireside.parse_game(content)
    return str(refused.value)


@pytest.mark.parametrize(
    ("name", "moves", "scores", "reason"),
    [
        ("roast", 36, [10, 6], "fire"),
        ("campout", 66, [43, 33], "fire"),
        ("roof", 129, [2, 10], "house_empty"),
    ],
)
def test_a_version_one_file_replays_to_its_ending_and_is_written_back_the_same(
    name, moves, scores, reason
):
    saved = fireside.load_game(FIXTURES / f"{name}-game-v1.json")
    game = saved.game
    assert (game.move_count, game.scores(), game.ending.reason) == (moves, scores, reason)
    assert saved.players == (Player("Zoë"), Player("Ember", "medium"))
    assert fireside.dump_game(game, saved.players) == fixture(f"{name}-game-v1.json")


@pytest.mark.parametrize("name", games.names())
@pytest.mark.parametrize("moves", [0, 25])
def test_a_saved_game_carries_on_as_the_original_would(name, moves, tmp_path):
    game = part_played(name, moves)
    fireside.save_game(game, tmp_path / "game.json")
    loaded = fireside.load_game(tmp_path / "game.json").game
    assert play_on(loaded, 200).position() == play_on(game, 200).position()


@pytest.mark.parametrize("name", games.names())
def test_a_game_from_a_position_can_be_saved(name):
    position = part_played(name, rules={"idle_rounds": 3}).position()
    game = play_on(fireside.from_position(position, seed=9), 60)
    assert fireside.parse_game(fireside.dump_game(game)).game.position() == game.position()


def test_an_unpredictable_seed_is_saved_as_text_so_that_no_tool_rounds_it():
    game = fireside.new_game("roof")
    assert json.loads(fireside.dump_game(game))["seed"] == str(game.start.seed)


def test_the_files_rules_stand_alone_and_borrow_nothing_from_the_defaults():
    fields = json.loads(fixture("roast-game-v1.json")) | {"moves": []}
    del fields["rules"]["cards"]["ranger"]
    game = fireside.parse_game(json.dumps(fields)).game
    assert "ranger" not in game.rules["cards"]
    assert fireside.from_position(game.position()).rules == game.rules
    del fields["rules"]["actions"]
    assert complaint(json.dumps(fields)) == "in 'rules': 'actions' is missing"


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_an_editor_saved_it(way):
    text = fixture("roast-game-v1.json")
    saved = fireside.parse_game(SAVED_AS[way](text))
    assert fireside.dump_game(saved.game, saved.players) == text


def test_a_file_reads_the_same_in_capitals_and_with_a_number_for_its_seed():
    text = fixture("roof-game-v1.json")
    typed = text.upper().replace("TRUE", "true").replace("FALSE", "false").replace('"5"', "5")
    saved = fireside.parse_game(typed)
    assert saved.game.position() == fireside.parse_game(text).game.position()
    assert saved.players[1].bot == "medium"


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("end", "move 5, 'end': a turn begins with drawing: take a card first"),
        ("drw deck", "move 5, 'drw deck': 'drw' is not a move (did you mean 'draw'?)"),
        (None, "move 5, None: a move is a Move or its notation, not None"),
    ],
)
def test_the_first_bad_move_is_named_with_its_number_and_its_rule(move, message):
    moves = [*ROOF["moves"][:4], move, "nonsense"]
    assert complaint(json.dumps(ROOF | {"moves": moves})) == message


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "chess"}, "not a saved game"),
        ({"version": 2}, "'version' is 2, but this Fireside reads 1"),
        ({"version": "1"}, "'version' must be a whole number, not '1'"),
        ({"game": "rooof"}, "unknown game 'rooof' (did you mean 'roof'?)"),
        ({"seed": "soon"}, "'seed' must be a whole number, not 'soon'"),
        ({"seed": 1.5}, "'seed' must be a whole number, not 1.5"),
        ({"seed": "9" * 101}, "at most 100 digits"),
        ({"first": 2}, "'first' must be a seat, not 2"),
        ({"players": [{"name": "Solo"}]}, "is for 2 to 5 players, not 1"),
        ({"players": [{"name": "\x1b[2J"}] * 2}, "'players[0].name': the name '\\x1b[2J' has"),
        ({"players": [{"name": "A", "bot": "\x1b[2J"}] * 2}, "'players[0].bot': a bot's name"),
        ({"moves": "end"}, "'moves' must be a list"),
        ({"moves": [*ROOF["moves"], "end"]}, "move 130, 'end': the game is over"),
        ({"mvoes": []}, "unknown key 'mvoes' (did you mean 'moves'?)"),
        ({"rules": "some/file.toml"}, "'rules' must be a table"),
        ({"rules": ROOF["rules"] | {"draws": 0}}, "in 'rules': 'draws' must be at least 1"),
        ({"position": {}}, "in 'position': 'players' is missing"),
    ],
)
def test_a_damaged_file_gets_a_message_naming_the_damage(change, message):
    assert message in complaint(json.dumps(ROOF | change))


def test_a_positions_players_must_be_the_files():
    fields = json.loads(fireside.dump_game(fireside.from_position(part_played("roof").position())))
    fields["players"].append({"name": "Extra"})
    assert "is for 3 players, and the file names 4" in complaint(json.dumps(fields))


def test_a_file_cut_short_anywhere_is_refused():
    text = fixture("roof-game-v1.json").rstrip()
    for length in range(0, len(text), 37):
        assert complaint(text[:length]).startswith("not a whole saved game")


def test_a_key_given_twice_is_refused():
    text = fixture("roof-game-v1.json").replace('"first": 1,', '"first": 1, "first": 0,')
    assert complaint(text) == "'first' is given twice"


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (" " * 2_000_001, "larger than the limit of 2,000 kB"),
        ("[" * 100_000, "nested more than 8 deep"),
        (json.dumps(ROOF | {"moves": ["end"] * 50_001}), "'moves' may list at most 50,000"),
        (json.dumps(ROOF | {"players": [0] * 20_000}), "more than 10,000 values"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_past_a_limit_is_refused_by_that_limit(content, limit):
    assert limit in complaint(content)


def test_a_small_file_cannot_ask_for_endless_checking(monkeypatch):
    game = fireside.new_game("roast", 2, 1, {"hand_size": 20, "swap_limit": 5})
    for _ in range(15):
        game.play("end")
    monkeypatch.setattr(saved_game, "MAX_MOVES_OFFERED", 2_000)
    assert "too large to check" in complaint(fireside.dump_game(game))


def test_a_failed_save_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    fireside.save_game(part_played("roof", 3), path)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(fireside.SavedGameError, match="No space left on device"):
        fireside.save_game(part_played("roof", 4), path)
    assert fireside.load_game(path).game.move_count == 3
    assert list(tmp_path.iterdir()) == [path]


def test_saving_again_keeps_a_files_permissions_and_follows_a_link(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o640)
    link.symlink_to(path)
    fireside.save_game(part_played("roof"), link)
    assert link.is_symlink()
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    assert fireside.load_game(path).game.move_count == 25


@pytest.mark.parametrize("name", [".", "no/such/folder.json", "nul\0.json"])
def test_a_path_that_cannot_be_a_saved_game_is_refused(name, tmp_path):
    with pytest.raises(fireside.SavedGameError, match="cannot save to"):
        fireside.save_game(part_played("roof"), f"{tmp_path}/{name}")
    with pytest.raises(fireside.SavedGameError, match="cannot read"):
        fireside.load_game(f"{tmp_path}/{name}")


def test_a_sampled_game_cannot_be_saved():
    with pytest.raises(fireside.SavedGameError, match="has no seed"):
        fireside.dump_game(part_played("roof").observe(0).sample(1))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "the file is empty"),
        (b"Dear diary", "choose a .json file that Fireside saved"),
        (b"# Ours\nlong_night = true\n", "it looks like a rules file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "the file is not text"),
        (b'{"format": "fireside",\n "moves": ["end", ', "cut short"),
        (b'{"format": "fireside",\n "version": one}', "line 2 is damaged, at character 13"),
    ],
)
def test_the_wrong_file_is_told_for_what_it_is(content, words):
    assert words in complaint(content)
