import json
import socket

import psutil
import pytest
from distributed import Client, LocalCluster

import fireside
from fireside import lab
from tests.lab.running import brief_match, run

LOOPBACK = {
    "host": "127.0.0.1",
    "protocol": "tcp",
    "dashboard_address": "127.0.0.1:0",
    "scheduler_kwargs": {"dashboard": False},
}


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def test_a_cluster_that_loses_a_worker_gives_the_same_result(client):
    match = brief_match("roast", "medium,random,easy", 150, seed=8)
    killed = []

    def kill_a_busy_worker(outcome):
        if outcome.number >= 3 and not killed:
            busy = [address for address, tasks in client.processing().items() if tasks]
            if busy:
                killed.append(psutil.Process(processes[busy[0]]))
                killed[0].kill()

    processes = client.run(lambda: psutil.Process().pid)
    result = lab.simulate(match, scheduler=client.scheduler.address, on_game=kill_a_busy_worker)
    assert killed
    assert result.to_dict() == lab.simulate(match, workers=1).to_dict()


def test_both_commands_take_a_scheduler(client, capsys):
    for words in (["simulate"], ["compare", "--sweep", "packs=1"]):
        words += ["roast", "--games", 4, "--json"]
        remote = json.loads(run(capsys, *words, "--scheduler", client.scheduler.address))
        assert remote == json.loads(run(capsys, *words, "--workers", 1))


def test_a_tournament_on_a_cluster_gives_the_same_results(client, capsys):
    words = ["tournament", "roast", "--games", 4, "--json"]
    remote = json.loads(run(capsys, *words, "--scheduler", client.scheduler.address))
    assert remote["pairings"] == json.loads(run(capsys, *words, "--workers", 1))["pairings"]


def test_a_bot_that_fails_on_the_cluster_is_named(client):
    match = brief_match("roast", "easy,tests.lab.bots:Quits", 4)
    with pytest.raises(lab.BotFailure, match="Quits' in seat 1"):
        lab.simulate(match, scheduler=client.scheduler.address)


def test_a_scheduler_that_goes_away_is_reported():
    match = brief_match("roast", "easy,easy", 100_000)
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **LOOPBACK) as cluster,
        pytest.raises(fireside.InputError, match="was lost"),
    ):
        lab.simulate(match, scheduler=cluster.scheduler_address, on_game=lambda _: cluster.close())


def test_a_scheduler_that_is_not_there_is_reported(monkeypatch):
    monkeypatch.setattr("fireside.lab.workers.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(fireside.InputError, match="cannot be reached"):
            lab.simulate(brief_match("roof", "easy,easy", 2), scheduler=address)
