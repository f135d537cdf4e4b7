"""The modifiers and the options that the player has chosen for a mode."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from tetris.engine.text.words import capitalised, filled, tr
from tetris.game.modes.catalog import modified
from tetris.game.modes.files.modifiers import MODIFIERS, with_modifiers
from tetris.game.modes.files.value_kinds import Outlines
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option, switch
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.setting_rows import mode_option_row
from tetris.scenes.play.picker.shape_choice import ShapeChoiceScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.chips import Chip
from tetris.ui.widgets.items import Item, Link, PresetChoice, Toggle

_EXPERT_OPTIONS = ("rotation",)


@lru_cache(maxsize=256)
def _modified_or_reason(mode: Mode, definition_id: int, modifiers: frozenset[str]) -> Mode | str:
    """The definition's id is part of the key, since two modes that play alike are equal."""
    try:
        with_modifiers(mode.definition or {}, sorted(modifiers))
    except ValueError as error:
        return filled("{}.", capitalised(str(error)))
    try:
        return modified(mode, sorted(modifiers))
    except ValueError:  # These reasons name a mode file's keys, which mean nothing to a player.
        if len(modifiers) > 1:
            return tr("These modifiers do not work together in this mode.")
        return tr("This mode cannot take this modifier.")


class ModeSetup:
    """A mode setup holds the modifiers that are switched on for a mode, and makes the menu items
    that change it.
    """

    def __init__(
        self, shell: Shell, settings: Settings, shapes_folder: Path, base: Mode, fixed: Options
    ) -> None:
        """The options in `fixed` are decided elsewhere, so they get no rows."""
        self._shell, self._settings, self._shapes_folder = shell, settings, shapes_folder
        self.base = self.mode = base
        self.fixed = fixed

    @property
    def options(self) -> Options:
        """Return the choices for the base mode that its modifiers have left open."""
        chosen = {**self._settings.chosen_for(self.base), **self.fixed}
        return {each.name: chosen[each.name] for each in self.mode.options}

    def checked(self) -> Setup | None:
        """Return the setup of a new game. If the options do not work together, say so and return None."""
        try:
            return Setup.checked(
                self.mode, options={**self._settings.handling_for(self.mode), **self.options}
            )
        except ValueError as error:
            reason = getattr(error, "reason", error)
            self._shell.notices.flash(tr("These options do not work together: {reason}.", reason=reason))
            return None

    # Modifiers

    def _with_toggled(self, name: str) -> Mode | str:
        chosen = frozenset(self.mode.modifiers).difference(self.base.modifiers) ^ {name}
        mode = _modified_or_reason(self.base, id(self.base.definition), chosen)
        if isinstance(mode, Mode) and not all(
            each.allows(self.fixed[each.name]) for each in mode.options if each.name in self.fixed
        ):
            return tr("The CPU cannot play by these rules.")
        return mode

    def _toggle(self, name: str) -> None:
        if isinstance(mode := self._with_toggled(name), Mode):
            self.mode = mode
        else:
            self._shell.notices.flash(mode)

    def modifier_chips(self) -> list[Item]:
        chips = []
        for name, modifier in MODIFIERS.items() if self.base.definition else ():
            toggled = self._with_toggled(name)
            is_possible = isinstance(toggled, Mode)
            chip = Chip(
                modifier.title,
                partial(self._toggle, name),
                is_on=name in self.mode.modifiers,
                is_possible=is_possible,
            )
            chips.append(chip.described(toggled if isinstance(toggled, str) else modifier.about, name))
        return chips

    def modifier_rows(self) -> list[Item]:
        """Return a switch for each modifier that can be used, for a list."""
        return [self._modifier_row(name) for name in MODIFIERS if isinstance(self._with_toggled(name), Mode)]

    def _modifier_row(self, name: str) -> Item:
        option = switch(name, MODIFIERS[name].title, False, MODIFIERS[name].about)
        return Toggle(option, lambda: name in self.mode.modifiers, lambda _: self._toggle(name)).described(
            icon=name
        )

    # Options

    def _open_options(self, wanted: Callable[[Option], bool]) -> list[Option]:
        chosen = self.options
        return [
            each
            for each in self.mode.options
            if each.name not in self.fixed and each.applies(chosen) and wanted(each)
        ]

    def _is_for_experts(self, option: Option) -> bool:
        return option.name in _EXPERT_OPTIONS or any(
            option.name in preset.values for preset in self.base.presets
        )

    def plain_rows(self) -> list[Item]:
        """Return the rows of the options that need no knowledge of the game's finer rules."""
        return list(map(self._row, self._open_options(lambda option: not self._is_for_experts(option))))

    def expert_rows(self) -> list[Item]:
        rows = list(map(self._row, self._open_options(self._is_for_experts)))
        if not self.mode.presets:
            return rows
        settings, base = self._settings, self.base
        presets = PresetChoice(
            tr("Rules"), base.presets, settings.chosen_for(base), partial(settings.choose_for, base)
        )
        tip = tr(
            "League is SRS+, all-mini+ spins and charging. Its first season had T-spins only, and chaining."
        )
        return [presets.described(tip), *rows]

    def _row(self, option: Option) -> Item:
        if isinstance(option, Outlines) and not option.choices:
            return Link(
                option.title,
                partial(self._choose_shapes, option),
                lambda: option.label(self.options[option.name]),
            )
        return mode_option_row(self._shell, self._settings, self.base, option)

    def _choose_shapes(self, option: Option) -> None:
        choose = partial(self._settings.choose_for, self.base, option.name)
        self._shell.scenes.push(
            ShapeChoiceScene(self._shell, self._shapes_folder, self.options[option.name], choose)
        )
