import pytest

from tests.end_to_end.running_game import RunningGame


@pytest.fixture
def launch(display, home, tmp_path, tmp_path_factory):
    games, cache = [], tmp_path_factory.getbasetemp() / "shared cache"
    cache.mkdir(exist_ok=True)

    def start(*arguments):
        if not (home / "cache").exists():  # Share rendered music, so that each test need not render it again.
            home.mkdir(exist_ok=True)
            (home / "cache").symlink_to(cache)
        games.append(RunningGame(display, tmp_path / f"watch{len(games)}.json", arguments))
        games[-1].focus()
        return games[-1]

    yield start
    for game in games:
        game.process.kill()
        game.process.communicate()
