"""How play, results and the replay viewer lead to one another."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tetris.app.app import App
from tetris.components.sandbox import Sandbox
from tetris.engine.errors import GameError
from tetris.engine.game import Game
from tetris.formats.replay import Replay
from tetris.modes.setup import Setup, fresh_seed
from tetris.play.playback import Playback, header_for, load_replay
from tetris.play.session import Session
from tetris.scenes.common.loading import LoadingScreen
from tetris.scenes.play.play import Advice, PlayScene
from tetris.scenes.play.results import ResultsScreen
from tetris.scenes.practice.practice import PracticeScene
from tetris.scenes.replays.review import reviewed_level
from tetris.scenes.replays.viewer import ViewerScreen
from tetris.storage.games.recording import Recording


def new_play_scene(app: App, setup: Setup, keep_seed: bool = False) -> PlayScene:
    """With `keep_seed`, a restart deals the same pieces again."""
    return _play_scene(
        app,
        setup,
        setup.start(),
        app.archive.begin(header_for(setup, rankable=True)),
        partial(_play_again, app, setup, keep_seed),
    )


def continue_game(app: App, path: Path) -> None:
    """Run a suspended game up to where it stopped, and offer it paused."""

    def load() -> Iterator[float]:
        recording = app.archive.resume(path)
        playback = None
        try:
            playback = Playback(recording.replay, thorough=False)
            yield from playback.prepare()
        except GeneratorExit:  # The player gave up waiting.
            recording.suspend()
            raise
        except GameError as error:
            recording.suspend()
            app.archive.give_up_on(path, str(error))
            if not playback or not playback.last_sound_tick:
                raise GameError(f"{path.name}: {error}") from None
            app.notices.add(f"{path.name}: {error}. You can go on from shortly before, unranked.")
            playback.seek(playback.last_sound_tick)
            scene = _take_over(app, playback)
        else:
            scene = _go_on_from(app, playback, recording, partial(_play_again, app, playback.setup))
        app.scenes.replace(scene)
        scene.pause()

    app.archive.suspended = [game for game in app.archive.suspended if game.path != path]
    app.scenes.push(LoadingScreen(app, "Catching up", load()))


def watch_file(app: App, path: Path) -> None:
    watch(app, partial(load_replay, path))


def watch(app: App, get_replay: Callable[[], Replay], review: bool = False) -> None:
    def load() -> Iterator[float]:
        playback = Playback(get_replay())
        yield from playback.prepare()
        viewer = ViewerScreen(
            app, playback, lambda advice: app.scenes.push(_take_over(app, playback, advice))
        )
        if review:
            viewer.review_on()
        app.scenes.replace(viewer)

    app.scenes.push(LoadingScreen(app, "Opening the replay", load()))


def _take_over(app: App, playback: Playback, advice: Advice | None = None) -> PlayScene:
    """A new game from where the playback stands. Restarting it comes back to the same moment."""
    replay = playback.replay
    lines = [line for line in replay.lines[: playback.position] if line.split(" ", 2)[1] != "end"]
    recording = app.archive.begin(replay.header | {"rankable": False}, lines)
    scene = _go_on_from(app, playback, recording, again=partial(_take_over, app, playback, advice))
    scene.advice = advice
    return scene


def _go_on_from(
    app: App, playback: Playback, recording: Recording, again: Callable[[], PlayScene]
) -> PlayScene:
    scene = _play_scene(app, playback.setup, playback.game.copy(), recording, again)
    scene.session.let_go(playback.held)
    return scene


def _play_again(app: App, setup: Setup, keep_seed: bool = False) -> PlayScene:
    options = {**setup.options, **app.handling_for(setup.mode.name)}
    return new_play_scene(
        app, replace(setup, seed=setup.seed if keep_seed else fresh_seed(), options=options), keep_seed
    )


def _play_scene(
    app: App, setup: Setup, game: Game, recording: Recording, again: Callable[[], PlayScene]
) -> PlayScene:
    def restart() -> None:
        app.scenes.replace(again())

    def show_results(scene: PlayScene) -> None:
        app.archive.finish(recording, game)
        links = {"Watch replay": partial(watch, app, lambda: recording.replay)}
        if reviewed_level(game):
            links["Review"] = partial(watch, app, lambda: recording.replay, review=True)
        app.scenes.replace(ResultsScreen(app, scene, restart, links))

    scene_class = PracticeScene if isinstance(game, Sandbox) else PlayScene
    return scene_class(app, Session(setup, game, recording), recording, restart, show_results)
