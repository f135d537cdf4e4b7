"""Shared by the tests: pressing buttons, a simple player, and scenes without a window."""

import os
from contextlib import nullcontext
from pathlib import Path

from tetris import Button
from tetris.app.app import App
from tetris.bot.advisers import run_now
from tetris.bot.strengths import STRENGTHS
from tetris.engine.canvas import Decor
from tetris.engine.input import KeyDown, KeyUp, PointerDown, PointerMoved, PointerUp
from tetris.game.formats.replay import Press
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session
from tetris.play.playback import Playback
from tetris.scenes.services.host import PlatformKeyDefaults

GOLDEN = Path(__file__).parent / "golden"
WELL = "XXXXXXXXX."
UPRIGHT_I = {"state": "R", "cells": [[9, y] for y in range(4)]}
FLOOR_T = {"state": "0", "cells": [[3, 0], [4, 0], [5, 0], [4, 1]]}


def tap(game, *buttons, player=0):
    events = []
    for button in buttons:
        events += game.press(button, player) + game.release(button, player)
    return events


def tapped(button, player=0):
    """Return a tap as the actions that a controller sends."""
    return [Press(True, player, button), Press(False, player, button)]


def bot_plays(setup, strength):
    session = bot_session(setup, STRENGTHS[strength])
    return session, session.game


def run(game, ticks):
    return [event for _ in range(ticks) for event in game.update()]


def cells(game):
    return sorted(map(tuple, game.state()["piece"]["cells"]))


def left(game):
    return min(x for x, _ in cells(game))


def bottom(game):
    return min(y for _, y in cells(game))


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def tidy_move(level):
    """Return the buttons that put the piece in play where it leaves the flattest stack."""
    piece, board, best = level.piece, level.board, None
    for turns, form in enumerate(piece.shape.forms):
        for x in range(-form.left, board.width - form.right):
            placed = form.at(x, board.landing(form, x, board.height))
            masks = [*board.masks, 0, 0, 0, 0]
            for column, y in placed:
                masks[y] |= 1 << column
            full = (1 << board.width) - 1
            masks = [mask for mask in masks if mask != full]
            edges = sum(((m << 1 | 1) ^ (m | full + 1)).bit_count() for m in masks)
            edges += 3 * sum((a ^ b).bit_count() for a, b in zip([full, *masks], masks, strict=False))
            cost = edges + 0.35 * sum(y for _, y in placed)
            if best is None or cost < best[0]:
                best = cost, turns, x - piece.x
    _, turns, shift = best
    turning = [Button.ROTATE_CCW] if turns == 3 else [Button.ROTATE_CW] * turns
    return turning + [Button.RIGHT if shift > 0 else Button.LEFT] * abs(shift)


def play_tidily(level, pieces, ticks_between=1):
    events, target = [], level.tally.pieces + pieces
    while not level.over and level.tally.pieces < target:
        if level.piece.active:
            events += tap(level, *tidy_move(level), Button.HARD_DROP)
        events += run(level, ticks_between)
    return events


class Recorder:
    """A recorder is a canvas that lists what is drawn, in stage units."""

    reduced_motion, decor = False, Decor()

    def __init__(self, calls=None, x=0, y=0, scale=1, blend=0.5):
        self.calls = [] if calls is None else calls
        self.x, self.y, self.scale, self.blend = x, y, scale, blend

    @property
    def edges(self):
        return -self.x / self.scale, (1280 - self.x) / self.scale

    def _note(self, kind, what, x, y):
        self.calls.append((kind, what, self.x + x * self.scale, self.y + y * self.scale))

    def sprite(self, role, x, y, *args, **style):
        self._note("sprite", role, x, y)

    def picture(self, name, box, *args, **style):
        self._note("picture", name, *box.center)

    def preload_picture(self, name, box):
        """Nothing is drawn."""

    def rectangle(self, x, y, width, height, color, *args, **style):
        self._note("rectangle", color, x, y)

    def line(self, x1, y1, x2, y2, width, color, alpha=1):
        self._note("line", color, x1, y1)

    def text(self, text, x, y, *args, **style):
        self._note("text", text, x, y)

    def say(self, text):
        return text

    def text_width(self, text, size, face="display"):
        return len(text) * size * 0.5

    def glow(self, x, y, width, height, color, *args, **style):
        self._note("glow", color, x, y)

    def backdrop(self, backdrop_state):
        self._note("backdrop", backdrop_state, 0, 0)

    def stretched(self, scale):
        return self.child(0, 0, scale)

    def clipped(self, *area):
        return nullcontext()

    def child(self, x, y, scale=1, *, blend=None, **style):
        origin = self.x + x * self.scale, self.y + y * self.scale
        child = Recorder(self.calls, *origin, self.scale * scale, self.blend if blend is None else blend)
        child.reduced_motion, child.decor = self.reduced_motion, self.decor
        return child

    def drawn(self, kind):
        return [what for each, what, _, _ in self.calls if each == kind]


class ListeningHost:
    """This host records sounds and the clipboard, and runs background work at once."""

    platform_keys, font_advice = PlatformKeyDefaults(), "Install one."
    submit = submit_slow = submit_urgent = staticmethod(run_now)

    def __init__(self):
        self.sounds, self.last_played = [], {}
        self.copied = ""

    def languages(self):
        return os.environ.get("LANGUAGE", "").split(":")

    def can_write(self, text, language):
        return True

    def save_gif(self, replay, start, end, look, path):
        self.gif = start, end, path
        return run_now(int)

    def open_folder(self, folder):
        self.opened = folder

    def clipboard(self):
        return self.copied

    def set_clipboard(self, text):
        self.copied = text

    def play_sound(self, name, volume, pan, semitones):
        self.sounds.append(name)
        self.last_played[name] = pan, semitones


class Driver:
    """A driver replaces the window: it sends input and time to the scenes, and reads the screen."""

    def __init__(self):
        self.host = ListeningHost()
        self.app = App(self.host)
        for step in self.app.remaining_steps():
            step()
        self.settle()

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def at(self):
        return type(self.scene).__name__

    def settle(self):
        """Wait for pending writes, and let the scenes see the result."""
        self.app.update(0)
        self.app.archive.wait()
        self.app.update(0)

    def play(self, setup):
        scene = self.app.flow.play(setup)
        self.app.scenes.settle()
        scene.skip_countdown()
        return scene.game

    def down(self, key, **details):
        self.app.handle(KeyDown(key, **details))

    def up(self, key):
        self.app.handle(KeyUp(key))

    def keys(self, *keys):
        for key in keys:
            self.down(key)
            self.up(key)

    def wait(self, seconds, fps=None):
        """A long wait has few frames, which is quicker and gives the same game."""
        fps = fps or (60 if seconds < 0.3 else 10)
        for _ in range(round(seconds * fps)):
            self.app.update(1 / fps)

    def wait_for(self, condition, seconds=30):
        for _ in range(seconds * 60):
            if condition():
                return
            self.app.update(1 / 60)
        raise AssertionError(f"still waiting, at {self.at}")

    def screen(self):
        canvas = Recorder()
        canvas.reduced_motion, canvas.decor = self.app.style.choices.reduced_motion, self.app.style.decor
        self.app.draw(canvas)
        return canvas

    def texts(self):
        return self.screen().drawn("text")

    def click_at(self, x, y):
        for kind in (PointerMoved, PointerDown, PointerUp):
            self.app.handle(kind(x, y))

    def click(self, label):
        """Click the last place where this text is shown."""
        canvas = Recorder()
        self.scene.draw(canvas)  # Skip the slide-in, to get the final positions.
        places = [(x, y) for kind, what, x, y in canvas.calls if (kind, what) == ("text", label)]
        assert places, f"no {label!r} at {self.at}: {self.texts()}"
        self.click_at(*places[-1])


def rerun(replay):
    """Return a playback that has run to the end of the replay."""
    playback = Playback(replay)
    list(playback.prepare())
    return playback


def play_a_little(driver, mode="marathon", seed=1, pieces=3):
    game = driver.play(Setup.checked(mode, seed))
    for number in range(pieces):
        driver.keys(*["left", "right"][number % 2 :] * 3, "x", "space")
        driver.wait(0.6)
    return game


def top_out(driver):
    """Drop pieces until the results are shown and accept input."""
    while driver.at == "PlayScene":
        driver.keys("space")
        driver.wait(0.1)
    driver.wait(0.6)
    driver.settle()


def pick(driver, mode):
    """Open the scene from which a mode is started. Start has the focus."""
    driver.app.flow.choose_from([MODES[mode]])
    driver.app.update(0)
