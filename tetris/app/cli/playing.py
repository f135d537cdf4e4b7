"""The commands that open the window."""

import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tetris.app.app import App
from tetris.app.cli.loading import loading_modules
from tetris.app.cli.profiles import chosen_paths
from tetris.app.cli.terminal import print_error
from tetris.app.desktop.graphics import starting_graphics
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.formats import fumen
from tetris.game.modes.mode import Layout, Mode
from tetris.game.modes.setup import Setup
from tetris.profile.crash_log import report_crash


def checked_setup(mode: str | Path | Mode, seed: int | None, /, **options: object) -> Setup:
    try:
        given = {name: value for name, value in options.items() if value is not None}
        return Setup.checked(mode, seed, given)
    except ValueError as error:
        raise GameError(str(error)) from error


@contextmanager
def graceful_shutdown(stop: Callable[[], None]) -> Iterator[None]:
    """Turn a termination signal into a call to `stop`, and raise the signal again after the block.

    A second signal takes effect immediately.
    """
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {
        number: handler for number in numbers if (handler := signal.getsignal(number)) != signal.SIG_IGN
    }
    received = []

    def restore() -> None:
        for number, handler in before.items():
            signal.signal(number, handler)

    def receive(number: int, _frame: object) -> None:
        received.append(number)
        restore()
        stop()

    for number in before:
        signal.signal(number, receive)
    try:
        yield
    finally:
        restore()
    if received:
        signal.raise_signal(received[0])


def _alert_if_unseen(message: str) -> None:
    if not SYSTEM.errors_are_seen():
        SYSTEM.alert(escaped(message[:1].upper() + message[1:]))


def open_window(begin: Callable[[App], None] = lambda app: None, arguments: Namespace | None = None) -> None:
    """Run the game. If there is no terminal, as after a start from an icon, show any failure in a dialog.

    A command's `arguments` choose the profile. Without them, it is the one that played last.
    """
    try:
        _run_window(begin, chosen_paths(arguments).folder if arguments else None)
    except Exception as error:
        message = str(error) if isinstance(error, GameError) else report_crash(error)
        _alert_if_unseen(message)
        raise GameError(message) from error


def _run_window(begin: Callable[[App], None], profile_folder: str | None) -> None:
    with loading_modules(), starting_graphics():
        from tetris.app.desktop.window import Desktop

        desktop = Desktop()
    with graceful_shutdown(desktop.stop):
        app = App(desktop, profile_folder)
        try:
            begin(app)
            with starting_graphics():
                desktop.open(app)
            desktop.run()
        except GameError:
            raise
        except Exception as error:
            # The replay on disk is valid, but the game in memory may be corrupt, so it is not used again.
            app.scenes.abandon()
            raise GameError(
                f"{report_crash(error)}. A game in progress is saved: choose Continue."
            ) from error
        finally:
            for message in app.close():
                print_error(message)
                _alert_if_unseen(message)
            desktop.end_workers()


def title(arguments: Namespace) -> None:
    open_window(arguments=None if arguments.profile is None else arguments)


def play(arguments: Namespace) -> None:
    from tetris.scenes.play.practice.practice import PracticeScene  # This import would slow the start.

    setup = checked_setup(arguments.mode, arguments.seed, level=arguments.level)
    if arguments.fumen is not None:
        if setup.mode.layout is not Layout.WELL_WITH_TOOLS:
            raise GameError("--fumen is for practice: tetris play practice --fumen TEXT")
        try:
            fumen.decode(arguments.fumen)
        except ValueError as error:
            raise GameError(str(error)) from error

    def begin(app: App) -> None:
        level = {} if arguments.level is None else {"level": arguments.level}
        chosen = checked_setup(
            setup.mode, setup.seed, **app.settings.workable_options_for(setup.mode) | level
        )
        scene = app.flow.play(chosen, keep_seed=arguments.seed is not None)
        if isinstance(scene, PracticeScene) and arguments.fumen:
            scene.load_fumen(arguments.fumen)

    open_window(begin, arguments)
