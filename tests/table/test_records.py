"""The stored form of a table, which earlier releases wrote too."""

from fireside.table.model.changes import Setup


def test_a_setups_settings_are_stored_as_rules():
    stored = '{"game":"roof","rules":"{}","seed":1,"bot_seed":2}'
    setup = Setup(game="roof", settings="{}", seed=1, bot_seed=2)
    assert setup.to_json() == stored
    assert Setup.model_validate_json(stored) == setup
