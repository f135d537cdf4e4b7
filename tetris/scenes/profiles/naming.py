"""Asking for the name of a profile."""

from collections.abc import Callable

from tetris.engine.text.words import tr
from tetris.game.formats.replay import LONGEST_NAME, clean_name
from tetris.profile.profiles import Profile, Profiles
from tetris.scenes.common.text_entry import TextEntryScene, words_prompt
from tetris.scenes.services.shell import Shell


def ask_for_name(shell: Shell, title: str, name: str, done: Callable[[str], object]) -> None:
    """Any device can enter the name. One that shows nothing is the same as cancelling."""

    def take(text: str) -> None:
        if cleaned := clean_name(text):
            done(cleaned)

    shell.scenes.push(TextEntryScene(shell, words_prompt(title, LONGEST_NAME), name, take))


def ask_for_new_profile(shell: Shell, profiles: Profiles, created: Callable[[Profile], object]) -> None:
    ask_for_name(shell, tr("New profile"), "", lambda name: created(profiles.create(name)))
