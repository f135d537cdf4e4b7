import pytest

from tests.game.maze.forager import forage
from tests.support import only, run, tap
from tetris import Button, new_game
from tetris.game.maze.events import GhostHit
from tetris.game.maze.game import power_ticks
from tetris.game.maze.ghosts import Phase, Sighting, ghost_speed, is_scattering
from tetris.game.maze.inventory import MazeItem
from tetris.game.maze.tile_map import LEFT, TILE, UP
from tetris.game.modes.setup import Setup


@pytest.fixture
def game():
    return new_game("maze", seed=1)


def release_ghosts(game):
    """Let all four out, while the player is safe inside a wall."""
    game.player.put_at((0, 0))
    run(game, 620)


def test_a_scripted_player_clears_a_level(game):
    while game.level == 1 and not game.over:
        if button := forage(game.state()):
            tap(game, button)
        run(game, 3)
    assert (game.level, game.dots) == (2, game.all_dots)


def test_eight_tiles_a_second_and_ten_points_a_dot(game):
    start = game.player.x
    tap(game, Button.LEFT)
    run(game, 60)
    assert (start - game.player.x, game.score) == (8 * TILE, 80)


def test_an_early_turn_is_remembered(game):
    tap(game, Button.LEFT)
    run(game, 3)
    tap(game, Button.UP)
    game.update()
    assert game.player.direction == LEFT
    while game.player.direction == LEFT:
        game.update()
    assert (game.player.direction, game.player.x % TILE) == (UP, 0)


def test_the_tunnel_wraps_around(game):
    game.player.put_at((1, game.layout.pen[1]))
    tap(game, Button.LEFT)
    run(game, 23)
    assert game.player.tile[0] == game.field.width - 2


def test_the_tables():
    changes = [
        second for second in range(1, 200) if is_scattering(second * 60) != is_scattering(second * 60 - 1)
    ]
    assert (is_scattering(0), changes) == (True, [7, 27, 34, 54, 59, 79, 84])
    assert [ghost_speed(level) / TILE for level in (1, 2, 7, 8)] == [7.5, 7.75, 9, 9]
    assert [power_ticks(level) / 60 for level in (1, 2, 7, 8)] == [8, 7, 2, 2]


def test_targets(game):
    for ghost in game.ghosts:
        ghost.seen = Sighting(player=(10, 20), facing=LEFT, first_ghost=(12, 25), scattering=False)
    game.ghosts[3].put_at((10, 11))
    assert [ghost.target for ghost in game.ghosts] == [(10, 20), (6, 20), (4, 15), (10, 20)]
    game.ghosts[3].put_at((10, 12))
    assert game.ghosts[3].target == game.ghosts[3].corner


def test_ghosts_leave_three_seconds_apart_never_reverse_and_keep_out_of_walls(game):
    game.player.put_at((0, 0))
    left_at = {}
    for _ in range(2400):
        before = [ghost.direction for ghost in game.ghosts]
        game.update()
        for number, (ghost, (dx, dy)) in enumerate(zip(game.ghosts, before, strict=True)):
            if ghost.phase is not Phase.PENNED:
                left_at.setdefault(number, game.tick)
            if ghost.phase is Phase.ROAMING:
                assert ghost.direction != (-dx, -dy) and game.field.is_free((ghost.x, ghost.y))
    assert list(left_at.values()) == [1, 181, 361, 541]


def test_a_pellet_turns_the_tables(game):
    release_ghosts(game)
    game.player.put_at(game.layout.pellets[0])
    game.update()
    assert (game.score, game.state()["items"]) == (50, {"power": 480})
    assert [ghost.speed for ghost in game.ghosts] == [5 * TILE] * 4
    hits = []
    for ghost in game.ghosts:
        game.player.put_at(ghost.tile)
        hits += only(GhostHit, game.update())
    assert [hit.points for hit in hits] == [200, 400, 800, 1600]
    game.player.put_at((0, 0))
    run(game, 500)
    assert [ghost.phase for ghost in game.ghosts] == [Phase.ROAMING] * 4


def test_each_pellet_starts_the_points_for_ghosts_again(game):
    release_ghosts(game)
    hits = []
    for pellet, ghost in zip(game.layout.pellets[:2], game.ghosts, strict=False):
        for tile in (pellet, ghost.tile):
            game.player.put_at(tile)
            hits += only(GhostHit, game.update())
    assert [hit.points for hit in hits] == [200, 200]


def test_a_freeze_is_kept_until_space_and_a_boost_runs_out(game):
    release_ghosts(game)
    for tile in (game.layout.freeze, game.layout.boost, (0, 0)):
        game.player.put_at(tile)
        game.update()
    assert game.player.speed > 8 * TILE
    run(game, 400)
    assert game.player.inventory.items == {MazeItem.FREEZE: 1}
    tap(game, Button.HARD_DROP)
    before = game.state()["ghosts"]
    run(game, 170)
    assert (game.state()["ghosts"], game.state()["items"]) == (before, {})


def test_one_more_life_at_ten_thousand(game):
    game.score = 9_980
    tap(game, Button.LEFT)
    run(game, 60)
    assert game.state()["lives"] == 4


def test_a_board_is_refused():
    with pytest.raises(ValueError, match="board"):
        new_game("maze", board=["X" * 10])


def test_it_resumes_and_ranks_like_any_game(driver, new_driver):
    game = driver.play(Setup.checked("maze", 1))
    driver.keys("left", "up")
    driver.wait(3)
    driver.app.close()
    later = new_driver()
    later.keys("enter")
    later.wait(0.1)
    later.keys("enter")
    assert later.scene.game.state() == game.state()
    later.wait_for(lambda: later.at == "ResultsScene", seconds=300)
    later.wait(1)
    assert "New personal best" in later.texts()
    later.click("Details")
    assert "Dots" in later.texts()


def test_a_direction_held_through_a_death_still_counts(game):
    game.press(Button.LEFT)
    while not game.ready:
        game.update()
    run(game, 65)
    assert game.player.direction == LEFT
