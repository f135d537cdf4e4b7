"""The modifiers and the options that the player has chosen for a mode."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from tetris.engine.text.words import capitalised, filled, joined, tr
from tetris.game.modes.catalog import modified
from tetris.game.modes.files.modifiers import MODIFIERS, with_modifiers
from tetris.game.modes.files.value_kinds import Outlines
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option
from tetris.profile.games.archive import Archive
from tetris.profile.games.suspended import Suspended
from tetris.profile.settings.schema import follows_match_rules
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.match_rules import rules_title
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.setting_rows import mode_option_row
from tetris.scenes.play.picker.shape_choice import ShapeChoiceScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.chips import Chip
from tetris.ui.widgets.items import Item, Link, PresetChoice

_EXPERT_OPTIONS = ("rotation",)

LastModifiers = dict[tuple[Mode, object], frozenset[str]]
"""These are the modifiers that were last switched on, by mode and kind of opponent. They are not saved."""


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
        self,
        shell: Shell,
        settings: Settings,
        shapes_folder: Path,
        remembered: LastModifiers,
        base: Mode,
        fixed: Options,
    ) -> None:
        """The options in `fixed` are decided elsewhere, so they get no rows."""
        self._shell, self._settings, self._shapes_folder = shell, settings, shapes_folder
        self.base = self.mode = base
        self.fixed = fixed
        self.preview: Preview | None = None
        self._previewed: object = None
        self._remembered, self._key = remembered, (base, fixed.get("opponent"))
        if (names := self._remembered.get(self._key)) and isinstance(mode := self._with(names), Mode):
            self.mode = mode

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

    def suspended_in(self, archive: Archive) -> Suspended | None:
        """Return the newest suspended game with the chosen modifiers or, failing that, with any others."""
        games = (game for game in archive.suspended if not game.damaged and self._is_variant(game.mode))
        return archive.latest_suspended(self.mode) or next(games, None)

    def _is_variant(self, mode: Mode) -> bool:
        added = self._added_in(mode)
        return mode == (self._with(added) if added and self.base.definition else self.base)

    def update_preview(self, seconds: float) -> None:
        if self._previewed != (shown := (self.mode, self.options)):
            self._previewed = shown
            try:
                self.preview = Preview(*shown)
            except ValueError:  # Choosing Start will show the reason.
                self.preview = None
        if self.preview:
            self.preview.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])

    # Modifiers

    @property
    def modifiers_text(self) -> str:
        """Name the modifiers that are switched on."""
        added = self._added_in(self.mode)
        return (
            joined(" · ", [each.title for name, each in MODIFIERS.items() if name in added]) if added else ""
        )

    def _added_in(self, mode: Mode) -> frozenset[str]:
        return frozenset(mode.modifiers).difference(self.base.modifiers)

    def _with_toggled(self, name: str) -> Mode | str:
        return self._with(self._added_in(self.mode) ^ {name})

    def _with(self, chosen: frozenset[str]) -> Mode | str:
        mode = _modified_or_reason(self.base, id(self.base.definition), chosen)
        if isinstance(mode, Mode) and not all(
            each.allows(self.fixed[each.name]) for each in mode.options if each.name in self.fixed
        ):
            return tr("The CPU cannot play by these rules.")
        return mode

    def _toggle(self, name: str) -> None:
        if isinstance(mode := self._with_toggled(name), Mode):
            self.mode, self._remembered[self._key] = mode, self._added_in(mode)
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

    @property
    def rules_text(self) -> str:
        """Name the rules, if the setting for all matches decides them."""
        return rules_title(self._settings) if follows_match_rules(self.base) else ""

    def plain_rows(self) -> list[Item]:
        """Return the rows of the options that need no knowledge of the game's finer rules."""
        return list(map(self._row, self._open_options(lambda option: not self._is_for_experts(option))))

    def expert_rows(self) -> list[Item]:
        rows = list(map(self._row, self._open_options(self._is_for_experts)))
        if not self.mode.presets:
            return rows
        settings, base = self._settings, self.base
        presets = PresetChoice(
            tr("Rules"), base.presets, partial(settings.chosen_for, base), partial(settings.choose_for, base)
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
