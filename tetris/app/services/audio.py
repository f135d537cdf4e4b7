"""Effects and music, at the player's volumes."""

from pathlib import Path

from tetris.app.services.host import Host
from tetris.storage.playlist import Playlist
from tetris.storage.settings.settings import Settings
from tetris.ui.widgets.notices import Notices

_DUCKED = 0.3
_SKIPPED_TOLD = 3


class Audio:
    def __init__(self, host: Host, settings: Settings, playlist: Playlist, notices: Notices) -> None:
        self.playlist = playlist
        self._host, self._notices = host, notices
        self._settings = settings

    def play(self, name: str) -> None:
        sound = self._settings["sound"]
        if sound["effects"] and not sound["muted"]:
            self._host.play_sound(name, sound["effects"] / 100)

    def music(self, ducked: bool) -> tuple[Path | None, float]:
        """The track and its volume."""
        sound = self._settings["sound"]
        volume = 0 if sound["muted"] else sound["music"] / 100
        return self.playlist.current(sound["track"]), volume * (_DUCKED if ducked else 1)

    def toggle_mute(self) -> None:
        muted = not self._settings["sound"]["muted"]
        self._settings.set("sound", "muted", muted)
        self._notices.flash("Sound off" if muted else "Sound on")

    def skip_track(self, track: Path, reason: str) -> None:
        self.playlist.skip(track, reason)
        self._notices.add(f"{reason.rstrip('.')}. It is skipped.")

    def report_skipped(self) -> None:
        skipped = self.playlist.surprises()
        for message in skipped[:_SKIPPED_TOLD]:
            self._notices.add(message)
        if more := len(skipped[_SKIPPED_TOLD:]):
            self._notices.add(f"{more:,} more in the music folder are skipped. Settings → Sound lists them.")
