"""The `tetris` command line."""

import argparse
import gc
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from tetris.app.cli.loading import loading_modules
from tetris.app.cli.terminal import print_error
from tetris.engine.errors import GameError
from tetris.engine.interrupts import INTERRUPTED
from tetris.engine.text.files import set_language_source
from tetris.network.addresses import USUAL_PORT
from tetris.profile.crash_log import report_crash

MOST_SCREENSHOT_TICKS = 216_000
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""With Python's default of 700, garbage collection would slow each scene that is imported on demand."""


class _Parser(argparse.ArgumentParser):
    """This argument parser reports a mistake in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        print_error(f"{message} (see {self.prog} --help)")
        self.exit(2)


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high:,}, not {text!r}")
        return int(text)

    return read


def _seconds(text: str) -> float:
    if not re.fullmatch(r"([0-9]{1,4}:){0,2}[0-9]{1,6}(\.[0-9]+)?", text):
        raise argparse.ArgumentTypeError(f"must be a time such as 90 or 1:30, not {text!r}")
    return sum(float(part) * 60.0**power for power, part in enumerate(reversed(text.split(":"))))


def _import_function(name: str) -> Any:
    """Import "module.function" from this folder. Importing only what is needed makes commands start fast."""
    module, function = name.split(".")
    with loading_modules():
        return getattr(import_module(f"tetris.app.cli.{module}"), function)


def _languages() -> Sequence[str]:
    from tetris.app.desktop.systems import SYSTEM
    from tetris.profile.settings.language_choice import wanted_languages

    return wanted_languages(SYSTEM.languages)


def _mode_with_scores(text: str) -> object:
    """Accept co-op too, which has high scores but cannot be started by its name."""
    return "coop" if text.lower() == "coop" else _mode(text)


def _mode(text: str) -> object:
    try:
        return _import_function("modes.mode_argument")(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{error} (tetris modes lists them)") from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tetris", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    parser.add_argument("--profile", metavar="NAME", help="who is playing, from `tetris profiles`")
    parser.set_defaults(run="playing.title")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    def add_game_arguments(to: argparse.ArgumentParser) -> None:
        to.add_argument("mode", metavar="MODE", type=_mode, help="a name from `tetris modes`, or a mode file")
        to.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")

    play = command("play", "playing.play", "go straight into a game")
    add_game_arguments(play)
    play.add_argument("--level", type=int, metavar="N", help="the start level")
    play.add_argument("--fumen", metavar="TEXT", help="a fumen string or link to load, in practice")

    screenshot = command("screenshot", "pictures.screenshot", "save a PNG of the play scene")
    add_game_arguments(screenshot)
    screenshot.add_argument("file", metavar="FILE", type=Path)
    ticks = _whole_number(0, MOST_SCREENSHOT_TICKS)
    screenshot.add_argument("--ticks", type=ticks, default=0, metavar="N", help="let N ticks pass first")
    screenshot.add_argument("--theme", metavar="NAME", help="from `tetris themes`, or a file")

    replay = command("replay", "stored.replay", "watch, check or export a replay")
    replay.add_argument("file", metavar="FILE", type=Path)
    replay.add_argument("--check", action="store_true", help="run it without a window; print the last state")
    replay.add_argument("--gif", type=Path, metavar="OUT", help="save it as an animation")
    replay.add_argument("--from", dest="start", type=_seconds, default=0, metavar="TIME", help="such as 1:30")
    replay.add_argument("--to", dest="end", type=_seconds, metavar="TIME", help="where the animation ends")

    review = command("review", "review.review", "judge each move of a replay, ours or another game's")
    review.add_argument("file", metavar="FILE", type=Path)
    review.add_argument("--json", action="store_true", help="every move, as JSON")

    puzzles = command("puzzles", "puzzles.puzzles", "make new puzzles, and print them with their solutions")
    puzzles.add_argument("count", metavar="COUNT", type=_whole_number(1, 10_000))
    puzzles.add_argument("--seed", type=int, metavar="N", help="the same seed makes the same puzzles")
    puzzles.add_argument("--json", action="store_true", help="as a JSON list")

    importing = command("import", "importing.import_games", "add replays of TETR.IO or Jstris to Records")
    importing.add_argument("files", metavar="FILE_OR_FOLDER", type=Path, nargs="+")
    importing.add_argument("--me", metavar="NAME", help="your name in those games; it is remembered")

    bot = command("bot", "bot.bot", "let the bot play without a window, and print the last state")
    add_game_arguments(bot)
    bot.add_argument("--pieces", type=_whole_number(1, 100_000), metavar="N", help="stop after N pieces")
    bot.add_argument("--strength", type=_whole_number(1, 10), default=10, metavar="1-10")
    bot.add_argument("--record", type=Path, metavar="FILE", help="save the game as a replay")
    bot.add_argument("--engine", metavar="COMMAND", help="another bot, which speaks the Tetris Bot Protocol")

    duel = command("duel", "bot.duel", "play two bots against each other, and print the score")
    for name, letter in (("first", "A"), ("second", "B")):
        duel.add_argument(
            name, metavar=letter, help="a strength from 1 to 10 or its name, or an engine's command in quotes"
        )
    duel.add_argument(
        "--rounds", type=_whole_number(1, 100_000), default=20, metavar="N", help="20 unless given"
    )
    duel.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the first; each is played from both sides"
    )
    duel.add_argument(
        "--rules", choices=("guideline", "league"), default="guideline", help="guideline unless given"
    )

    command("tbp", "bot.tbp", "be a bot for another program, by the Tetris Bot Protocol")

    serve = command("serve", "rooms.serve", "serve rooms for network play, with no window")
    serve.add_argument("--bind", metavar="ADDRESS", help="127.0.0.1 unless given; 0.0.0.0 is every address")
    serve.add_argument("--port", type=_whole_number(0, 65535), default=USUAL_PORT, metavar="N")

    join = command("join", "rooms.join", "open a room from its invitation")
    join.add_argument("url", metavar="URL", help="such as ws://HOST:PORT/CODE")
    join.add_argument(
        "--bot", type=_whole_number(1, 10), metavar="STRENGTH", help="a bot plays one match, with no window"
    )
    join.add_argument("--team", type=_whole_number(1, 4), metavar="N", help="the bot joins this team")
    join.add_argument(
        "--players", type=_whole_number(2, 8), metavar="N", help="the bot waits for this many players"
    )
    join.add_argument("--record", type=Path, metavar="FILE", help="save the bot's match as a replay")

    scores = command("scores", "stored.scores", "print the high scores")
    scores.add_argument("mode", metavar="MODE", nargs="?", type=_mode_with_scores)
    scores.add_argument("--json", action="store_true", help="as a JSON list")

    stats = command("stats", "stats.stats", "print your totals, or every finished game")
    stats.add_argument(
        "--all", action="store_true", help="list retries, watched and other people's games too"
    )
    stats.add_argument("--achievements", action="store_true", help="list every achievement instead")
    form = stats.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="every game, as a JSON list")
    form.add_argument("--csv", action="store_true", help="every game, for a spreadsheet")

    listing = command("modes", "modes.modes", "list the modes, ours and your own")
    listing.add_argument("--json", action="store_true", help="as a JSON list")
    command("themes", "themes.themes", "list the themes, ours and your own")
    profiles = command("profiles", "profiles.profiles", "list the profiles")
    profiles.add_argument("--json", action="store_true", help="as a JSON list")
    paths = command("paths", "stored.paths", "print where your files are")
    for personal in (play, replay, review, importing, join, scores, stats, paths):
        personal.add_argument(
            "--profile",
            metavar="NAME",
            default=argparse.SUPPRESS,  # A default would replace a name that came before the command.
            help="from `tetris profiles`; the first unless given",
        )
    command("doctor", "doctor.doctor", "print what a bug report needs: versions, devices and paths")
    return parser


def _run(argv: Sequence[str] | None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The terminal may not be able to encode a name.
    try:
        arguments = _parser().parse_args(argv)
        if arguments.version:
            from importlib.metadata import version

            print(f"tetris {version('tetris-arcade')}")
        else:
            _import_function(arguments.run)(arguments)
    finally:
        _flush_output()


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Discard the output, or Python would fail to flush it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _fill_closed_streams() -> None:
    """Open closed standard streams on the null device, or libraries would print into the next file opened."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stdin = sys.stdin or Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _fill_closed_streams()
    set_language_source(_languages)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The bot's matrices are too small for threads.
    try:
        _run(argv)
    except BrokenPipeError:  # The reader closed the pipe early, as `head` does.
        return 0
    except GameError as error:
        print_error(str(error))
    except OSError as error:
        print_error(f"{error.filename or 'error'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        print_error(report_crash(error))
    else:
        return 0
    return 1
