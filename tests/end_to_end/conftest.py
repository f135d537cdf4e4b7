import pytest

from tests.end_to_end.running_game import RunningGame


@pytest.fixture
def launch(display, tmp_path):
    games = []

    def start(*arguments):
        games.append(RunningGame(display, tmp_path / f"watch{len(games)}.json", arguments))
        games[-1].focus()
        return games[-1]

    yield start
    for game in games:
        game.process.kill()
        game.process.communicate()
