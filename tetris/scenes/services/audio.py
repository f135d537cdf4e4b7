"""Effects and music, at the player's volumes."""

from pathlib import Path
from typing import NamedTuple

from tetris.engine.scene import Mood
from tetris.engine.text.words import joined, tr, tr_count
from tetris.profile.playlist import Playlist
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.host import Host
from tetris.scenes.services.scenery import TITLE_PLACE, Scenery
from tetris.ui.music.keys import semitones_from_c
from tetris.ui.themes.library import built_in_theme
from tetris.ui.widgets.notices import Notices

_DUCKED, _IN_FOCUS = 0.3, 0.4
_BUILD_STARTS, _BUILD_ENDS = 0.25, 0.8
"""The track's build layer comes in between these shares of a stage's goal."""
_MOST_SKIP_NOTICES = 3


class Music(NamedTuple):
    """This tuple tells the window which track to play, and how."""

    track: Path | None = None
    volume: float = 0
    tense: bool = False
    """If this is true, the track's danger layer plays too."""
    build: float = 0
    """The track's build layer plays at this share of its full volume."""


class Audio:
    """The audio service plays sound effects and chooses the music."""

    def __init__(
        self, host: Host, settings: Settings, playlist: Playlist, notices: Notices, scenery: Scenery
    ) -> None:
        self.playlist = playlist
        self._host, self._notices, self._settings, self._scenery = host, notices, settings, scenery

    def play(self, name: str, pan: float = 0) -> None:
        """Play an effect in the key of the music. `pan` runs from -1 (left) to 1 (right)."""
        sound, track = self._settings["sound"], self._track()
        if sound["effects"] and not sound["muted"]:
            self._host.play_sound(name, sound["effects"] / 100, pan, semitones_from_c(track) if track else 0)

    def music(self, ducked: bool, mood: Mood) -> Music:
        """Choose the music. Focus makes it quieter, and strips it of its layers."""
        sound = self._settings["sound"]
        volume = 0 if sound["muted"] else sound["music"] / 100
        if mood.in_focus and not ducked:
            return Music(self._track(), volume * _IN_FOCUS)
        build = min(1.0, max(0.0, (mood.progress - _BUILD_STARTS) / (_BUILD_ENDS - _BUILD_STARTS)))
        return Music(self._track(), volume * (_DUCKED if ducked else 1), mood.in_danger, round(build, 1))

    def _track(self) -> Path | None:
        place, chosen = self._scenery.destination, self._scenery.choices.theme
        theme = chosen if chosen and chosen.track and place != TITLE_PLACE else built_in_theme(place)
        return self.playlist.current(self._settings["sound"]["track"], theme.track, place != TITLE_PLACE)

    def toggle_mute(self) -> None:
        muted = not self._settings["sound"]["muted"]
        self._settings.set("sound", "muted", muted)
        self._notices.flash(tr("Sound off") if muted else tr("Sound on"))

    def skip_track(self, track: Path, reason: str) -> None:
        self.playlist.skip(track, reason)
        self._notices.add(joined(" ", [reason, tr("It is skipped.")]))

    def report_skipped(self) -> None:
        skipped = self.playlist.unexpected_skips()
        for message in skipped[:_MOST_SKIP_NOTICES]:
            self._notices.add(message)
        if more := len(skipped[_MOST_SKIP_NOTICES:]):
            self._notices.add(
                tr_count(
                    "{count} more in the music folder is skipped. Settings → General lists it.",
                    "{count} more in the music folder are skipped. Settings → General lists them.",
                    more,
                )
            )
