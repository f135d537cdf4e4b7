"""Takes the screenshots and the animation of the README and the manual, into docs/pictures.

Bots play the games, and the tests' driver works the menus. Name some pictures to remake only those.

Run: uv run python -m resources.generators.manual_pictures [NAME...]
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.game.battles import NAMES, battle_setup, game_of, session_of
from tests.scenes.play.journey.travelling import reach
from tests.support import Driver, rerun
from tests.ui.languages.tour import visit
from tetris.app.cli.themes import theme_named
from tetris.app.desktop.drawing.animation import camera, render_picture
from tetris.app.desktop.drawing.gif import shared_palette, write_gif
from tetris.bot.api import HANDLING, STRENGTHS, BotPlayer
from tetris.game.formats.replay import Replay
from tetris.game.modes.opening import Opening
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.scenes.play.picture import frames
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest
from tetris.ui.style.style import StyleOptions

OUTPUT = Path(__file__).parents[2] / "docs" / "pictures"
WINDOW, SIZE = (1280, 720), (880, 495)
GIF_SIZE, GIF_MILLISECONDS = (768, 432), 60
TICKS = 60


def played(session: Session, seconds: int) -> Replay:
    while not session.game.over and session.game.tick < seconds * TICKS:
        session.step()
    assert session.transcript
    session.transcript.finish(session.game, "", ranked=False)
    return session.transcript.replay


def bots_play(mode: str, strengths: list[int], seconds: int, **options: object) -> Replay:
    setup = Setup.checked(mode, 3, {**HANDLING, **options})
    game = setup.start()
    bots = [BotController(at, game, BotPlayer(STRENGTHS[each], at)) for at, each in enumerate(strengths)]
    session = Session(setup, game, bots, Transcript(header_for(setup, rankable=False)))
    session.start()
    return played(session, seconds)


def last_moment(replay: Replay, theme: str) -> Image.Image:
    playback = rerun(replay)
    *_, picture = frames(playback, playback.length - 2 * TICKS, playback.length - 1, 1 / TICKS)
    return render_picture(picture, StyleOptions(theme_named(theme)), WINDOW)


def screen(driver: Driver) -> Image.Image:
    driver.wait(1.5)
    return camera().shoot(driver.app.style, driver.app.draw, WINDOW, driver.app.needed_size)


def choose(driver: Driver, *labels: str) -> None:
    list(visit(driver, *labels))


def play_menu(driver: Driver) -> Image.Image:
    choose(driver, "Play")
    return screen(driver)


def journey(driver: Driver) -> Image.Image:
    choose(driver, "Play", "Journey", "Normal")
    reach(driver, "the-whale")
    driver.scene.go_to("the-whale")
    return screen(driver)


def boss(driver: Driver) -> Image.Image:
    return last_moment(bots_play("ripples-reef", [5], 26), "deep")


def vs_cpu(driver: Driver) -> Image.Image:
    choose(driver, "Play", "Vs CPU")
    return screen(driver)


def battle(driver: Driver) -> Image.Image:
    players = [Player(name, bot=6 + at % 2, team=1 + at // 2) for at, name in enumerate(NAMES[:4])]
    return last_moment(played(session_of(battle_setup(players, game_of("versus"))), 35), "aurora")


def puzzle(driver: Driver) -> Image.Image:
    driver.app.flow.puzzles(PuzzleRequest(next(iter(PuzzleTheme)), 1))
    return screen(driver)


def finder(driver: Driver) -> Image.Image:
    board = ["X........X", "XX.......X", "XXX......X", "XXXXXX...X"]
    driver.play(Setup.checked("practice", 1, opening=Opening(board, "ZSOLIJ")))
    driver.keys("f")
    driver.wait_for(lambda: driver.scene.finder.finding.move)
    return screen(driver)


def review(driver: Driver) -> Image.Image:
    replay = bots_play("versus", [5, 6], 300, strength=6)
    driver.app.flow.review(lambda: replay)
    driver.wait_for(lambda: driver.at == "ReviewScene" and driver.scene.review.done, 300)
    driver.keys("v")
    return screen(driver)


def analysis(driver: Driver) -> Image.Image:
    review(driver)
    driver.keys("v", "e")
    return screen(driver)


def demo() -> None:
    playback = rerun(bots_play("ripples-reef", [5], 30))
    moments = frames(playback, 14 * TICKS, 23 * TICKS, GIF_MILLISECONDS / 1000)
    pictures = [render_picture(each, StyleOptions(), GIF_SIZE) for each in moments]
    with (OUTPUT / "demo.gif").open("wb") as file:
        list(write_gif(file, pictures, shared_palette(pictures[::12]), GIF_MILLISECONDS))


def save(take: Callable[[Driver], Image.Image]) -> None:
    """Take one screenshot as a new player would see it, and save it with a palette."""
    with TemporaryDirectory() as home:
        os.environ["TETRIS_HOME"] = home
        driver = Driver()
        driver.app.resize(WINDOW)
        picture = take(driver).resize(SIZE, Image.Resampling.LANCZOS)
        driver.app.close()
    picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=10_000)
    picture.save(OUTPUT / f"{take.__name__.replace('_', '-')}.png", optimize=True)


def main(names: list[str]) -> None:
    os.environ["LANGUAGE"] = "en"
    OUTPUT.mkdir(exist_ok=True)
    for take in (play_menu, journey, boss, vs_cpu, battle, puzzle, finder, review, analysis):
        if not names or take.__name__.replace("_", "-") in names:
            save(take)
    if not names or "demo" in names:
        demo()


if __name__ == "__main__":
    main(sys.argv[1:])
