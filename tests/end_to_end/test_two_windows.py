"""Two real windows play a match by key events."""

from tests.network.sockets import serving


def test_two_windows_play_a_match(launch):
    with serving() as server:
        games = winner, loser = [launch("join", f"ws://127.0.0.1:{server.port}/match") for _ in range(2)]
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
