"""Everything that the window plays."""

from pathlib import Path

from tetris.app.desktop.sound.device import SoundDevice
from tetris.app.desktop.sound.music_player import Failed, MusicPlayer
from tetris.app.desktop.sound.speaker import Speaker
from tetris.app.desktop.systems import SYSTEM
from tetris.scenes.services.audio import Music


class SoundOutput:
    """The sound output plays the effects and the music on one device."""

    def __init__(self, cache: Path, on_failed_track: Failed) -> None:
        self._device = SoundDevice(watched=SYSTEM.sound_needs_watching)
        self._speaker = Speaker(self._device)
        self._music_player = MusicPlayer(cache, on_failed_track, self._device)

    def play_effect(self, name: str, volume: float, pan: float, semitones: int) -> None:
        self._speaker.play(name, SYSTEM.player_volume(volume), pan, semitones)

    def play_music(self, music: Music) -> None:
        self._music_player.update(music.track, SYSTEM.player_volume(music.volume), music.tense, music.build)

    def close(self) -> None:
        self._device.close()
        self._music_player.close()
        self._speaker.close()
