"""The root of the program: it makes the services, and passes input and time to the top scene."""

import os
from collections.abc import Callable
from functools import partial

from tetris.app.flow import Flow
from tetris.app.preloading import steps_for_demo, steps_for_menus
from tetris.engine.canvas import Canvas
from tetris.engine.clock import LONGEST_FRAME
from tetris.engine.input import (
    FileDropped,
    FocusLost,
    Input,
    Interrupted,
    KeyDown,
    KeyUp,
    PadUnplugged,
    PointerDown,
)
from tetris.engine.scene import SceneStack
from tetris.engine.stage import STAGE, STAGE_HEIGHT, STAGE_WIDTH, Size, fit_stage
from tetris.engine.text.files import set_language_source
from tetris.engine.text.words import number, tr
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.archive import Archive
from tetris.profile.imports.warm_up import load_readers
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.paths import Paths
from tetris.profile.playlist import Playlist
from tetris.profile.profiles import Profile, Profiles
from tetris.profile.rescue import rescue_anywhere
from tetris.profile.settings.keymaps import is_menu_key
from tetris.profile.settings.language_choice import wanted_languages
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.audio import Audio, Music
from tetris.scenes.services.bots import Bots
from tetris.scenes.services.host import Host
from tetris.scenes.services.keys import Keys
from tetris.scenes.services.localization import Localization
from tetris.scenes.services.scenery import Scenery
from tetris.scenes.services.shell import Shell
from tetris.ui.effects.transition import SceneTransition
from tetris.ui.languages.library import LanguageLibrary
from tetris.ui.style.style import Style
from tetris.ui.themes.library import ThemeLibrary
from tetris.ui.widgets.award import AwardToasts
from tetris.ui.widgets.basics import SMALL
from tetris.ui.widgets.notices import Notices

# After input or any other change, a still scene keeps drawing this long, for its transitions.
_TRANSITION_SECONDS = 1.05


class App:
    """The app owns the services and the scene stack. The window calls its `handle`, `update` and `draw`."""

    def __init__(self, host: Host, profile_folder: str | None = None) -> None:
        """Open the title screen for the profile in this folder or, by default, the one that played last."""
        self._host, paths = host, Paths.find()
        set_language_source(partial(wanted_languages, host.languages))
        self.writer = DiskWriter(NoticeQueue())
        self.profiles = Profiles(paths, self.writer, host.platform_keys.defaults, host.submit_slow)
        if profile_folder is not None:
            self.profiles.start_with(profile_folder)
        self.profiles.on_switch = self._switch_profile
        shared = self.profiles.shared_settings  # The services outlive a profile, so they read only these.
        self.scenes = SceneStack()
        self.notices = Notices()
        self.localization = Localization(host, shared, LanguageLibrary(paths.languages), self.notices)
        self.scenery = Scenery(shared, ThemeLibrary(paths.themes), self.notices, self.localization)
        self._transition = SceneTransition()
        self.audio = Audio(host, shared, Playlist(paths.music), self.notices, self.scenery)
        self.toasts = AwardToasts(self.audio.play)
        self._bindings = dict(self.settings.keys)
        self.keys = Keys(self._bindings, host.platform_keys)
        self.bots = Bots(shared, host.submit, self.notices)
        self.flow = Flow(self._make_shell, host, self.profiles, self.writer)

        self._window_size, self._area = (STAGE_WIDTH, STAGE_HEIGHT), STAGE
        self.focused = True
        self._are_readers_loaded = False
        self.frame_ms = 0.0
        self._since_change = 0.0

        self.archive.find_suspended()
        self.audio.report_skipped()
        self._title = self.flow.title()

    def remaining_steps(self) -> list[Callable[[], object]]:
        """List the work that the first frame does not need, in steps short enough to run between frames."""
        title = [self.scenery.fade_in, *steps_for_demo(), self._title.start_demo]
        return [*title, *steps_for_menus(), self.read_stored_games]

    def read_stored_games(self) -> None:
        self.settings.read_mode_sections()
        self.writer.do(partial(disk.remove_stale_drafts, self.paths.config))
        self.archive.ownership.save_mark()
        self.profiles.current.open()
        self.flow.achievements.is_started = True
        if os.path.isdir(self.paths.imports):  # noqa: PTH112  # Path.is_dir can raise.
            self._prepare_to_import()

    def _prepare_to_import(self) -> None:
        if not self._are_readers_loaded:
            self._are_readers_loaded = True
            self._host.submit_urgent(load_readers)

    # Who is playing

    @property
    def paths(self) -> Paths:
        return self.profiles.current.paths

    @property
    def settings(self) -> Settings:
        return self.profiles.current.settings

    @property
    def archive(self) -> Archive:
        return self.profiles.current.archive

    def _switch_profile(self, earlier: Profile) -> None:
        """Start again with a new flow and new scenes, so that none can hold the earlier profile's data."""
        earlier.archive.finished_here.clear()  # What those games earned has been announced.
        self._bindings.update(self.settings.keys)
        self.toasts = AwardToasts(self.audio.play)
        self.flow = Flow(self._make_shell, self._host, self.profiles, self.writer)
        self.scenes.clear()
        self._title = self.flow.title()
        self._title.start_demo()
        self.read_stored_games()

    def _make_shell(self, flow: Flow) -> Shell:
        return Shell(
            self.scenes, self.notices, self.scenery, self.audio, self.keys, self.bots, self.localization, flow
        )

    # What the window should be doing

    @property
    def finished(self) -> bool:
        return self.scenes.top is None

    @property
    def resting(self) -> bool:
        """This is true while nothing on screen moves, so that the window need not redraw."""
        scene = self.scenes.top
        still = scene is None or scene.is_still(self.focused)
        is_busy = self.notices.waiting or self.toasts.waiting or self.flow.achievements.is_reading
        return still and self._since_change > _TRANSITION_SECONDS and not is_busy

    @property
    def is_typing(self) -> bool:
        return self.scenes.top is not None and self.scenes.top.takes_text

    @property
    def style(self) -> Style:
        return self.scenery.style

    @property
    def needed_size(self) -> Size:
        return self.scenes.top.needed_size if self.scenes.top else (STAGE_WIDTH, STAGE_HEIGHT)

    def resize(self, window_size: tuple[int, int]) -> None:
        """Lay the top scene out for a window of this many pixels."""
        self._window_size = window_size
        self._area = fit_stage(window_size, self.needed_size).area
        if self.scenes.top:
            self.scenes.top.arrange(self._area)

    @property
    def music(self) -> Music:
        scene = self.scenes.top
        return self.audio.music(bool(scene and scene.ducks_music), self.scenes.mood)

    # The loop

    def handle(self, event: Input) -> None:
        self._since_change = 0.0
        scene = self.scenes.top
        if scene is None:
            return
        self._note_device(event)
        if isinstance(event, FileDropped) and not scene.takes_files:
            scene.handle(Interrupted())
            self.flow.open_files([event.path, *event.others])
        elif scene.takes_every_key or not self._take_shortcut(event):
            scene.handle(event)
        self._apply_scene_changes()

    def _note_device(self, event: Input) -> None:
        self.keys.note(event)
        if isinstance(event, KeyDown | PointerDown):
            self.focused = True
        elif isinstance(event, FocusLost):
            self.focused = False
            self._prepare_to_import()  # A replay to drop or paste comes from another window.
        elif isinstance(event, PadUnplugged):
            self.notices.add(tr("Gamepad unplugged"))

    def _take_shortcut(self, event: Input) -> bool:
        if not isinstance(event, KeyDown | KeyUp) or is_menu_key(event.key):
            return False
        chord = self.keys.chord_action(event)
        shortcut = chord or self.keys.action("system", event.key)
        # Toggle on the release, because fullscreen may make a new window, which would never see it.
        if shortcut == "fullscreen" and (chord or isinstance(event, KeyUp)):
            self.settings.set("display", "fullscreen", not self.settings["display"]["fullscreen"])
        elif shortcut == "mute" and isinstance(event, KeyDown):
            self.audio.toggle_mute()
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        self._since_change += seconds
        if seconds > LONGEST_FRAME:
            seconds = 0.0
        self._apply_scene_changes()
        for covered in self.scenes.beneath:
            covered.update_beneath()
        self._apply_scene_changes()
        if scene := self.scenes.top:
            scene.update(seconds)
        self._apply_scene_changes()
        if scene is not self.scenes.top or self.notices.waiting or self.toasts.waiting:
            self._since_change = 0.0
        while self.writer.notice_queue.waiting:
            self.notices.add(self.writer.notice_queue.waiting.popleft())
        self.bots.update(seconds)
        self.notices.update(seconds)
        self.toasts.add(self.flow.achievements.update())
        self.toasts.update(seconds)
        if self._since_change > _TRANSITION_SECONDS:
            self.settings.save()
        if scene := self.scenes.top:
            self.scenery.update(seconds, self.scenes.mood)
            self._transition.update(seconds, scene, len(self.scenes))

    def draw(self, canvas: Canvas) -> None:
        self.scenery.draw(canvas)
        if self.scenes.top:
            self.scenes.top.draw(self._transition.applied_to(canvas))
            self.toasts.draw(canvas, self._area, self.scenes.top.toast_top(self._area))
        self.notices.draw(canvas.child(0, max(0, self._area.y)))
        if self.settings["display"]["frame_time"]:
            text = tr("{time} ms", time=number(self.frame_ms, 1))
            right = min(STAGE_WIDTH, canvas.edges[1]) - 10
            canvas.text(text, right, min(STAGE_HEIGHT, self._area.bottom) - 12, SMALL, "good", align="right")

    # Leaving

    def quit(self) -> None:
        self.scenes.clear()
        self._apply_scene_changes()

    def _apply_scene_changes(self) -> None:
        """Apply the queued scene changes. Before the last scene closes, ask about any unsaved files."""
        last = self.scenes.top
        self.scenes.settle()
        if last and self.finished and not last.confirms_quit:
            self.profiles.save()
            if self.writer.unsaved_writes():
                self.flow.unsaved(self.writer)
                self.scenes.settle()
        self.resize(self._window_size)

    def close(self) -> list[str]:
        """Save and shut down. Return warnings about files that could not be written."""
        self.scenes.clear()
        self.scenes.settle()
        self.profiles.save()
        self.bots.close()
        unsaved_writes = self.writer.unsaved_writes()
        self.writer.close()
        self.profiles.close()
        warnings = []
        if unsaved_writes:
            names = ", ".join(write.name for write in unsaved_writes)
            if folder := rescue_anywhere(unsaved_writes):
                instead = tr("Look in {folder}", folder=folder)
            else:
                instead = tr("No other folder could be written either")
            warnings.append(
                tr(
                    "{names} could not be saved ({last_failure}). {instead}.",
                    names=names,
                    last_failure=self.writer.last_failure,
                    instead=instead,
                )
            )
        if self.archive.index_is_unsaved:
            warnings.append(
                tr("{name} could not be saved. The replays will rebuild it.", name=self.paths.scores.name)
            )
        return warnings
