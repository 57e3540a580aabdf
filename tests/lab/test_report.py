from fireside.lab.experiments.simulation import Simulation
from fireside.lab.experiments.totals import MatchTotals
from fireside.lab.reports.html_report import html_report
from tests.lab.reports import NAMES, awkward_report, plots
from tests.lab.running import brief_match, run


def test_the_report_plots_every_question_with_names_kept_as_text():
    words = {text for plot in plots(awkward_report()) for text in plot}
    assert {
        "Win rate by seat",
        "Win rate by bot",
        "Turns in a game",
        "Lead changes",
        "medium against easy",
        "Level of a s’more",
        "Special mallows (correlation)",
        *NAMES.values(),
    } <= words


def test_the_command_writes_a_report_for_a_single_game(capsys, tmp_path):
    path = tmp_path / "roof.html"
    run(capsys, "simulate", "roof", "--games", 1, "--ladder", "off", "--html", path)
    assert any("Tiles in a line" in plot for plot in plots(path.read_text(encoding="utf-8")))


def test_a_comparison_has_a_report_that_plots_each_variant(capsys, tmp_path):
    path = tmp_path / "sweep.html"
    words = ["--set", "packs=1", "--sweep", 'cards.blaze.name="<b>","$x$"', "--html", path]
    run(capsys, "compare", "roast", *words, "--games", 2, "--ladder", "off", "--workers", 1)
    report = path.read_text(encoding="utf-8")
    assert {"Turns in a game", 'cards.blaze.name="<b>"'} <= set(plots(report)[1])
    assert "Not settled" in report
    assert "<b>" not in report


def test_a_run_stopped_before_any_game_still_has_a_report_and_json():
    nothing = Simulation(MatchTotals(brief_match("roof", "easy,easy", 10)), [], interrupted=True)
    assert "Stopped early, after 0 of 10 games." in html_report(nothing)
    assert nothing.to_dict()["bots"][0]["win_rate"] is None
