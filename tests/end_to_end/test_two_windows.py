"""Battles in real windows, played by key events."""

import subprocess

from tests.network.sockets import serving
from tests.network.test_sockets import visit
from tests.profile.helpers import resume
from tests.support import rerun
from tetris.engine.game import Ending


def test_two_windows_play_a_match(launch):
    with serving() as server:
        winner = launch("join", url := f"ws://127.0.0.1:{server.port}/match")
        winner.until(lambda now: "Open a new room with this code" in now["menu"])
        winner.keys("Down", "Return")
        winner.until(lambda now: "Ready" in now["menu"])
        games = winner, loser = winner, launch("join", url)
        for game in games:
            game.until(lambda now: "Ready" in now["menu"])
            game.focus()
            game.keys("Return")
        winner.until(lambda now: now["battle"] and now["battle"][0]["tick"] > 0)
        winner.focus()
        winner.keys("Left", "space")
        loser.until(lambda now: now["battle"][0]["pieces"] == 1)
        loser.focus()
        loser.until(lambda now: now["battle"][1]["over"], doing=lambda: loser.keys("space"))
        ends = [game.until(lambda now: "Rematch" in now["menu"])["places"] for game in games]
        assert ends == [[1, 2], [1, 2]]


def test_a_window_that_is_killed_in_a_room_leaves_the_battle_in_replays(launch, new_driver):
    with serving() as server:
        other = visit(server.port)
        other.set_ready()
        game = launch("join", f"ws://127.0.0.1:{server.port}/room")
        game.until(lambda now: "Ready" in now["menu"], doing=other.update)
        game.keys("Return")
        game.until(lambda now: now["battle"] and now["battle"][1]["tick"] > 0, doing=other.update)
        game.keys("space")
        game.until(lambda now: now["battle"][1]["tick"] > 240, doing=other.update)
        game.process.kill()
        game.process.wait()
    archive = new_driver().app.archive
    (record,) = archive.records.by_file.values()
    assert (record.ending, record.closing.pieces, archive.unfinished) == (Ending.NOT_FINISHED, 1, [])
    assert rerun(archive.replay_of(record)).game.players == 2


def test_a_killed_window_takes_its_bots_process_with_it_and_the_battle_can_go_on(launch, home, new_driver):
    home.mkdir()
    # Music would be rendered in a worker too.
    (home / "settings.toml").write_text('[cpu]\nmatch = "battle"\n[sound]\nmuted = true\n')
    game = launch()
    game.keys("Return")
    game.reach("PlayMenuScene")
    game.keys("Down", "Return")
    game.reach("VsCpuScene")
    game.keys("Return")
    game.playing()
    game.keys("space")
    game.until(lambda now: now["game"]["tick"] > 120 and now["game"]["players"][1]["pieces"])
    children = subprocess.run(["pgrep", "-P", str(game.process.pid), "-f", "spawn_main"], capture_output=True)
    assert len(children.stdout.split()) == 1
    game.process.kill()
    game.process.communicate(timeout=30)  # Its stderr closes only when every child has gone too.
    levels = resume(new_driver()).levels
    assert (len(levels) > 2, levels[0].tally.pieces) == (True, 1)
