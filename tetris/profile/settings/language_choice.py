"""The player's languages, found without loading the rest of the settings."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, read_limited
from tetris.profile.paths import Paths
from tetris.profile.settings.schema import SYSTEM_LANGUAGE
from tetris.profile.settings.settings_file import LARGEST_FILE, ParsedSettings


def wanted_languages(system_languages: Callable[[], Sequence[str]]) -> Sequence[str]:
    """Give the language that the settings file names, or else those of the system."""
    chosen = SYSTEM_LANGUAGE
    with suppress(GameError):
        # A language's code is ASCII, so any code page will do.
        values, _ = ParsedSettings(
            decode(read_limited(Paths.find().settings, LARGEST_FILE), "latin_1")
        ).general()
        chosen = values.get(("language", "language"), chosen)
    return system_languages() if chosen.lower() == SYSTEM_LANGUAGE else [chosen]
