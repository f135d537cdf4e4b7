"""The menu rows that change settings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tetris.engine.text.words import filled, joined, tr
from tetris.game.modes.mode import Mode
from tetris.game.rules.handling import Duration
from tetris.game.rules.options import Option, shorten
from tetris.profile.disk_writer import reason_for
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.text_entry import TextEntryScene, number_prompt
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Choice, Item, Link, Toggle
from tetris.ui.widgets.number_rows import Slider, Stepper

# Each slider has a step, and an exponent that gives more of its track to the low values.
_SLIDERS = {
    "das_ms": (1, 2),
    "arr_ms": (1, 3),
    "das_cut_ms": (1, 3),
    "soft_drop": (1, 1),
    "effects": (5, 1),
    "music": (5, 1),
    "dimming": (5, 1),
    "dead_zone": (5, 1),
    "messiness": (1, 1),
    "messiness_within": (1, 1),
}
_MOST_CHOICES_TO_CYCLE = 20
_TIPS = {
    "das_ms": tr("How long you hold a direction before it repeats. Choose it to type a value."),
    "arr_ms": tr("The time between repeats. At 0, the piece goes straight to the wall."),
    "das_cut_ms": tr("Held against a wall, a direction waits this long after a turn or a new piece."),
    "das_cancel": tr("With both directions held, letting go of one makes the other charge afresh."),
    "soft_drop": tr("How many times faster than gravity. The top of the range is instant."),
    "initial_turn": tr("Turns a piece as it appears, after a tap between pieces or while the key is held."),
    "initial_hold": tr("Holds a piece as it appears, after a tap between pieces or while the key is held."),
    "drop_guard": tr("Ignores a hard drop that comes just after a piece locked by itself."),
    "key": tr("Hold restarts after half a second, so that a stray press costs nothing."),
    "countdown": tr("Before each new game: 2.4 seconds, 0.75, or none."),
    "step_down": tr("Leaves out the finest scenery and effects, and then all scenery, to keep play smooth."),
    "vsync": tr("Stops tearing, at the cost of a little input delay."),
    "frame_limit": tr("Frames a second. A key is drawn at once, and the game is the same, at any rate."),
    "palette": tr("Palettes for red, green and blue colour blindness, and high contrast."),
    "reduced_motion": tr("No shake, flashes, particles or moving background."),
    "pieces_a_second": tr("Pieces a second over the last ten seconds. The results give the whole game’s."),
    "versus_score": tr("100 × (rows of attack + garbage rows cleared) ÷ seconds."),
}


def setting_rows(shell: Shell, settings: Settings, section: str, *names: str) -> list[Item]:
    """Make a row for each named setting or, if none is named, for the whole section."""
    options = settings.schema[section]
    return [
        option_row(
            shell, options[name], partial(settings[section].get, name), partial(settings.set, section, name)
        )
        for name in names or options
    ]


def folder_row(shell: Shell, host: Host, label: str, folder: Path, tip: str) -> Item:
    """Make a row that opens one of the player's folders. If that fails, the player is told where it is."""

    def open_folder() -> None:
        try:
            host.open_folder(folder)
        except OSError as error:
            shell.notices.flash(filled("{}: {}", folder, reason_for(error)))

    return Link(label, open_folder, lambda: tr("Open folder")).described(
        joined(" ", [tip, str(folder)]), "folder"
    )


def mode_option_row(shell: Shell, settings: Settings, mode: Mode, option: Option) -> Item:
    return option_row(
        shell,
        option,
        lambda: settings.chosen_for(mode)[option.name],
        partial(settings.choose_for, mode, option.name),
    )


def option_row(shell: Shell, option: Option, get: Callable[[], Any], put: Callable[[Any], None]) -> Item:
    row: Item
    type_in, is_range = partial(_ask_for_value, shell, option, get, put), isinstance(option.choices, range)
    if option.name in _SLIDERS and len(option.choices) > 2:
        row = Slider(option, get, put, type_in, *_SLIDERS[option.name])
    elif is_range and len(option.choices) > _MOST_CHOICES_TO_CYCLE:
        row = Stepper(option, get, put, type_in)
    elif isinstance(option.default, bool) and len(option.choices) == 2:
        row = Toggle(option, get, put)
    else:
        row = Choice(option, get, put)
    row.tip = option.tip or _TIPS.get(option.name, "")
    return row


def _ask_for_value(
    shell: Shell, option: Option, get: Callable[[], object], put: Callable[[object], None]
) -> None:
    def take(text: str) -> None:
        if option.allows(value := option.interpret(text)):
            put(value)
        elif text:
            shell.notices.flash(
                tr(
                    "{title} must be {limits}, not {given}.",
                    title=option.title,
                    limits=option.limits,
                    given=shorten(text),
                )
            )

    if isinstance(option, Duration):
        prompt = number_prompt(option.title, tr("In ms, or in frames: 5.5f"), ("ms", "f"))
    else:
        choices = () if isinstance(option.choices, range) else option.choices
        words = [each for each in choices if type(each) is str]
        prompt = number_prompt(option.title, option.limits, words)
    shell.scenes.push(TextEntryScene(shell, prompt, str(get()), take))
