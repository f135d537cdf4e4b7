"""An hour of varied play, with every frame drawn. It is a part of the benchmark `endurance`."""

import gc
import os
import threading
from itertools import count, cycle
from pathlib import Path

from tests.profile.imports.downloads import drop, match, save
from tests.support import Driver, tidy_move
from tests.training.hands import KEYS, miss, play_steps
from tetris.app.desktop.graphics import starting_graphics
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.modes.catalog import MODES, STAGES
from tetris.game.modes.setup import Setup
from tetris.game.modes.worlds import WORLDS
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.schema import AUTOMATIC_THEME
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest
from tetris.ui.themes.library import BUILT_IN_THEMES

SIZE = 480, 270
FRAMES_A_MINUTE = 60 * TICKS_PER_SECOND
MINUTES_A_READING = 5
FLAT_MEGABYTES = 10
"""Memory may rise by this much in the second half, when every theme and scene has already been seen."""


class DrawingDriver(Driver):
    """This driver draws each frame in a real window, plays its sounds and music, and reads the memory."""

    def __init__(self):
        with starting_graphics():
            from tetris.app.desktop.sound.device import SoundDevice
            from tetris.app.desktop.sound.music_player import MusicPlayer
            from tetris.app.desktop.sound.speaker import Speaker
            from tetris.app.desktop.systems import SYSTEM
            from tetris.app.desktop.view import WindowView

            self.window = SYSTEM.window_class()(*SIZE, antialiasing=False, vsync=False)
        super().__init__()
        app, device = self.app, SoundDevice(watched=False)
        self.host.play_sound = Speaker(device).play
        self._music = MusicPlayer(app.paths.cache, app.audio.skip_track, device)
        self._view = WindowView(self.window, app, app.handle, SYSTEM.keyboard(self.window))
        self._update, app.update = app.update, self._frame
        self.frames, self.megabytes = 0, []

    def _frame(self, seconds):
        self._update(seconds)
        if not seconds:
            return
        self._music.update(*self.app.music)
        self.window.dispatch_events()
        self._view.on_draw()
        self.window.flip()
        self.frames += 1
        if self.frames % (MINUTES_A_READING * FRAMES_A_MINUTE) == 0:
            self._read_memory()

    def _read_memory(self):
        from pyglet.media import Player

        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        self.megabytes.append(pages * os.sysconf("SC_PAGESIZE") >> 20)
        objects, stats = gc.get_objects(), self.window.ctx.stats
        players = sum(issubclass(type(each), Player) for each in objects)
        textures, buffers = (made - freed for made, freed in (stats.texture, stats.buffer))
        print(
            f"minute {self.frames // FRAMES_A_MINUTE}: {self.megabytes[-1]} MB, {len(objects):,} objects, "
            f"{textures} textures, {buffers} buffers, {players} players, {threading.active_count()} threads",
            flush=True,
        )

    def go_home(self):
        self.app.scenes.pop_to_root()
        self.wait(0.5)
        self.settle()

    def close(self):
        self.app.close()
        self._music.close()
        self.window.close()


def play(driver, mode, seed, pieces, is_tidy=True):
    """Place two pieces a second, and then end the game and look at its results. Return its file."""
    game = driver.play(Setup.checked(mode, seed))
    scene = driver.scene
    for _ in range(pieces):
        if driver.scene is scene:
            moves = tidy_move(game.levels[0]) if is_tidy and game.levels[0].piece.active else []
            driver.keys(*(KEYS[button.value] for button in moves), "space")
            driver.wait(0.5)
    if driver.scene is scene:
        scene.end()
    driver.wait(2)
    driver.go_home()
    return scene.recording.path


def review(driver, path):
    driver.app.flow.review(lambda: load_replay(path))
    driver.wait_for(lambda: driver.at == "ReviewScene" and driver.scene.review.done)
    for key in ("right", "right", "down", "enter", "v", "t", "down"):
        driver.keys(key)
        driver.wait(0.7)
    driver.go_home()


def analyse(driver, path):
    driver.app.flow.watch_file(path)
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.wait(3)
    driver.click("More")
    driver.click("Analysis board")
    driver.wait_for(lambda: driver.at == "AnalysisScene")
    for _ in range(3):
        driver.keys("space")
        driver.wait(1)
    driver.go_home()


def import_match(driver, number):
    drop(driver, save(driver.app.paths.data / "match.ttrm", match(day=1 + number % 28)))
    driver.keys("enter")
    driver.wait(3)
    driver.go_home()


def puzzles(driver, theme):
    driver.app.flow.puzzles(PuzzleRequest(theme, 2))
    driver.wait(1)
    driver.wait_for(lambda: driver.scene.exercise)
    play_steps(driver, driver.scene.attempt.level, driver.scene.exercise.solution)
    driver.wait(2)
    driver.keys("enter")
    driver.wait_for(lambda: driver.scene.exercise and not driver.scene.attempt.referee.verdict)
    miss(driver)
    driver.wait(2)
    driver.go_home()


def browse(driver):
    flow = driver.app.flow
    for open_menu in (flow.records, flow.learn, flow.settings):
        open_menu()
        driver.wait(0.2)
        for tab in range(len(driver.scene.pages)):
            driver.scene.tabs.open(tab)
            driver.scene.enter_page()
            driver.wait(0.6)
        driver.go_home()
    for open_menu in (flow.play_menu, flow.more_modes, flow.vs_cpu, flow.journey):
        open_menu()
        driver.wait(1)
        driver.go_home()


def play_for(minutes):
    driver = DrawingDriver()
    themes, puzzle_themes = cycle((AUTOMATIC_THEME, *BUILT_IN_THEMES)), cycle(PuzzleTheme)
    modes, stages = cycle(MODES), cycle(STAGES[world.stages[at]] for at in (0, -1) for world in WORLDS)
    for lap in count():
        if driver.frames >= minutes * FRAMES_A_MINUTE:
            break
        for mode in ("marathon", next(stages)):
            driver.app.settings.set("appearance", "theme", next(themes))
            play(driver, mode, lap, 50)
        for _ in range(3):
            play(driver, next(modes), lap, 6, is_tidy=False)
        game = play(driver, ("sprint", "versus")[lap % 2], lap, 30)
        review(driver, game)
        analyse(driver, game)
        import_match(driver, lap)
        puzzles(driver, next(puzzle_themes))
        browse(driver)
    games = len(driver.app.archive.records.by_file)
    driver.close()
    assert not driver.app.paths.crash_log.exists(), driver.app.paths.crash_log.read_text()
    rise = driver.megabytes[-1] - driver.megabytes[(len(driver.megabytes) - 1) // 2]
    print(f"{driver.frames:,} frames, {games} games, {lap} reviews: {rise:+} MB in the second half")
    assert rise <= FLAT_MEGABYTES, "memory is not flat"
