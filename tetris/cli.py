"""The `tetris` command. Arcade is imported only by the commands that draw."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.frontend.graphics import starting_graphics
from tetris.modes.catalog import MODES
from tetris.modes.setup import Setup
from tetris.scenes.app import App
from tetris.scenes.host import NoHost
from tetris.scenes.play import PlayScene
from tetris.scenes.title import TitleScreen

MOST_SCREENSHOT_TICKS = 216_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tetris: {message} (see {self.prog} --help)\n")


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high:,}, not {text!r}")
        return int(text)

    return read


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tetris", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    parser.set_defaults(run=_title)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    def add_game_arguments(to: argparse.ArgumentParser) -> None:
        to.add_argument("mode", metavar="MODE", type=str.lower, choices=MODES, help=", ".join(MODES))
        to.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")

    play = command("play", _play, "go straight into a game")
    add_game_arguments(play)
    play.add_argument("--level", type=int, metavar="N", help="the start level")

    screenshot = command("screenshot", _screenshot, "save a PNG of the play scene")
    add_game_arguments(screenshot)
    screenshot.add_argument("file", metavar="FILE", type=Path)
    screenshot.add_argument(
        "--ticks",
        type=_whole_number(0, MOST_SCREENSHOT_TICKS),
        default=0,
        metavar="N",
        help="let N ticks pass first",
    )
    return parser


def _setup(mode: str, seed: int | None, **options: object) -> Setup:
    try:
        return Setup.checked(
            mode, seed, {name: value for name, value in options.items() if value is not None}
        )
    except ValueError as error:
        raise GameError(str(error)) from error


def _open_window(first: Callable[[App], PlayScene] | None = None) -> None:
    with starting_graphics():
        from tetris.frontend.window import Desktop

        desktop = Desktop()
    app = App(desktop)
    app.scenes.push(TitleScreen(app))
    if first:
        app.scenes.push(first(app))
    desktop.run(app)


def _title(arguments: argparse.Namespace) -> None:
    _open_window()


def _play(arguments: argparse.Namespace) -> None:
    setup = _setup(arguments.mode, arguments.seed, level=arguments.level)
    _open_window(lambda app: PlayScene(app, setup, keep_seed=arguments.seed is not None))


def _screenshot(arguments: argparse.Namespace) -> None:
    app = App(NoHost())
    scene = PlayScene(app, _setup(arguments.mode, arguments.seed))
    scene.skip_countdown()
    seconds = 1 / scene.game.tick_rate
    for _ in range(arguments.ticks):
        scene.view.update(seconds)
        scene.session.advance(seconds)
    with starting_graphics(offscreen=True):
        from tetris.frontend.offscreen import Camera

        camera = Camera()

    def draw(canvas: Canvas) -> None:
        canvas.backdrop(scene.view.hue, 0)
        scene.draw(canvas)

    camera.shoot(app.theme, draw).save(arguments.file, "PNG")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.version:
        from importlib.metadata import version

        print(f"tetris {version('tetris-arcade')}")
        return 0
    try:
        arguments.run(arguments)
    except GameError as error:
        print(f"tetris: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"tetris: {error.filename or 'error'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
