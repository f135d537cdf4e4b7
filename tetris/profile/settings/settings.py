"""The player's settings, in memory and on disk."""

import os
from collections import ChainMap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, encoding_of, plain_lines, read_limited
from tetris.engine.text.words import filled, tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.league import RULE_SETS, rule_set_name
from tetris.game.modes.mode import SECOND_PLAYER, Mode, Options
from tetris.game.modes.stage import StageMode
from tetris.game.rules.options import Option
from tetris.profile.disk import write_atomically
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.settings.key_names import is_pad_key
from tetris.profile.settings.keymaps import (
    BLOCK_CONTEXTS,
    DEFAULT_KEYS,
    NEWER_ACTIONS,
    KeyMap,
    keys_for_newer_actions,
)
from tetris.profile.settings.schema import (
    FINER_RULES,
    HANDLING_SECTIONS,
    MOST_RECENT,
    Schema,
    follows_match_rules,
    general_schema,
    is_about_a_mode,
    is_match_rule,
    is_shared,
    modes_schema,
    own_section_of,
    section_of,
)
from tetris.profile.settings.settings_file import LARGEST_FILE, ParsedSettings, Values, template, with_changes

SystemKeys = Mapping[tuple[str, str], Sequence[str]]
"""These replace the default keys on this platform, by context and action."""


class Settings:
    """The settings are read like `settings["sound"]["music"]`, changed by `set` and written by `save`."""

    def __init__(
        self,
        path: Path,
        writer: DiskWriter,
        system_keys: SystemKeys,
        shared: "Settings | None" = None,
        is_stored: bool = True,
    ) -> None:
        """`shared` holds the computer's settings, if this file is only for those of one profile."""
        self.is_stored = is_stored
        self._path, self._shared = path, shared
        self._writer = writer
        self.schema: dict[str, Mapping[str, Option]] = {}
        self._sections: dict[str, dict[str, Any]] = {}
        self._add_sections(general_schema())
        self._parsed: ParsedSettings | None = None
        self._has_mode_sections = False
        if shared:
            self._borrow_sections(shared)
        self._unsaved: Values = {}
        self._unwritten: Values = {}
        """These changes have been handed to the writer's thread, and are not yet in the file."""
        self._pending_write = PendingWrite(path.name, self._write, self._whole_file, path)
        self.keys: dict[str, KeyMap] = {
            context: self._sections[f"keys.{context}"] for context in DEFAULT_KEYS
        }
        self.default_keys = {context: dict(keymap) for context, keymap in DEFAULT_KEYS.items()}
        for (context, action), keys in system_keys.items():
            self.default_keys[context][action] = [*keys, *filter(is_pad_key, DEFAULT_KEYS[context][action])]
            if self._holds(f"keys.{context}", action):
                self.set(f"keys.{context}", action, self.default_keys[context][action])
        self._platform_defaults, self._unsaved = self._unsaved, {}
        if is_stored:
            self._load()

    def _add_sections(self, schema: Schema) -> None:
        self.schema.update(schema)
        for section, options in schema.items():
            self._sections[section] = {name: option.default for name, option in options.items()}

    def read_mode_sections(self) -> None:
        """Add the options of the built-in modes, which are left out at first for a quicker start."""
        if not self._has_mode_sections:
            self._has_mode_sections = True
            self._add_sections(modes_schema())
            if self._parsed:
                self._take(*self._parsed.of_modes())

    def _borrow_sections(self, shared: "Settings") -> None:
        """Use the very sections that `shared` has, so that every profile sees a change at once."""
        for section in filter(is_shared, self.schema):
            own = {name: value for name, value in self[section].items() if self._holds(section, name)}
            borrowed = ChainMap(own, shared[section]) if own else shared[section]
            self._sections[section] = cast(dict[str, Any], borrowed)

    def _holds(self, section: str, name: str) -> bool:
        return not (self._shared and is_shared(section, name))

    def __getitem__(self, section: str) -> dict[str, Any]:
        if is_about_a_mode(section):
            self.read_mode_sections()
        return self._sections.get(section, {})

    @property
    def last_mode(self) -> Mode:
        """Return the built-in mode that was played last."""
        return next((MODES[name] for name in self.recent_modes if name in MODES), MODES["marathon"])

    @property
    def recent_modes(self) -> list[str]:
        """Return the names of the modes that were played lately, the latest first."""
        return list(dict.fromkeys([self["menu"]["last_mode"], *self["menu"]["earlier_modes"]]))

    def note_played(self, name: str) -> None:
        earlier = [each for each in self.recent_modes if each != name]
        self.set("menu", "earlier_modes", earlier[: MOST_RECENT - 1])
        self.set("menu", "last_mode", name)

    @property
    def match_rules(self) -> dict[str, Any]:
        """Return the rules of every match and of Practice, as options of those modes."""
        preset = RULE_SETS.get(self["rules"]["preset"])
        return dict(preset.values) if preset else {name: self["rules"][name] for name in FINER_RULES}

    def choose_match_rule(self, name: str, value: Any) -> None:
        """Change one rule, and leave the others as they are in force."""
        rules = self.match_rules | {name: value}
        for each in rules:
            self.set("rules", each, rules[each])
        self.set("rules", "preset", rule_set_name(rules))

    def chosen_for(self, mode: Mode) -> dict[str, Any]:
        """Return the options that the player last chose for a mode."""
        if follows_match_rules(mode):
            return self[section_of(mode)] | self.match_rules
        if MODES.get(mode.name) is mode:
            return self[section_of(mode)]
        if isinstance(mode, StageMode):  # All stages share one difficulty and one set of assists.
            return {**mode.defaults, **self._own_choices(mode), **self["journey"]}
        return self._own_choices(mode)

    def _own_choices(self, mode: Mode) -> dict[str, Any]:
        saved, chosen = self[own_section_of(mode)], dict(mode.defaults)
        for option in mode.options:  # The mode's file may have changed since the choice was saved.
            if option.name in saved and option.allows(value := option.interpret(saved[option.name])):
                chosen[option.name] = option.check(value)
        return chosen

    def choose_for(self, mode: Mode, name: str, value: Any) -> None:
        if is_match_rule(mode, name):
            self.choose_match_rule(name, value)
        elif MODES.get(mode.name) is mode:
            self.set(section_of(mode), name, value)
        elif isinstance(mode, StageMode) and name in self["journey"]:
            self.set("journey", name, value)
        else:
            section = own_section_of(mode)
            self._sections.setdefault(section, {})[name] = self._unsaved[section, name] = value

    def options_for(self, mode: Mode) -> Options:
        """Return the chosen options together with the player's handling."""
        return {**self.handling_for(mode), **self.chosen_for(mode)}

    def workable_options_for(self, mode: Mode) -> dict[str, Any]:
        """Return `options_for`, or only the handling if the chosen options do not work together."""
        try:
            mode.blueprint_for(options := self.options_for(mode))
        except ValueError:
            return dict(self.handling_for(mode))
        return dict(options)

    def handling_for(self, mode: Mode) -> Options:
        first, second = (self[section] for section in HANDLING_SECTIONS)
        return first | {SECOND_PLAYER + name: value for name, value in second.items() if mode.players > 1}

    def set(self, section: str, name: str, value: Any) -> None:
        if self._shared and is_shared(section, name):
            self._shared.set(section, name, value)
            return
        held = self[section]
        value = self.schema[section][name].check(value)
        if value != held[name]:
            held[name] = self._unsaved[section, name] = value

    def reset(self, section: str) -> None:
        self.read_mode_sections()
        for name, option in self.schema[section].items():
            self.set(section, name, option.default)

    def save(self) -> None:
        """Write only what changed, so that edits made by hand or by another window survive."""
        if self._shared:
            self._shared.save()
        changes, self._unsaved = self._unsaved, {}
        if changes and self.is_stored:
            self._writer.do(lambda: self._unwritten.update(changes))
            self._writer.keep_trying(self._pending_write)

    def _load(self) -> None:
        if not os.path.exists(self._path):  # noqa: PTH110  # Path.exists raises in an unreadable folder.
            self._writer.do(self._write)
            return
        try:
            text = decode(read_limited(self._path, LARGEST_FILE))
            self._parsed = ParsedSettings(text) if text.strip() else None
        except GameError as error:
            self._report_unusable(error)
            return
        values, problems = (
            self._parsed.general() if self._parsed else ({}, [tr("it is empty, so the defaults are used.")])
        )
        self._take(values, problems)
        unbound = [
            (context, action)
            for action in NEWER_ACTIONS
            for context in BLOCK_CONTEXTS
            if (f"keys.{context}", action) not in values and self._holds(f"keys.{context}", action)
        ]
        for (context, action), keys in keys_for_newer_actions(self.keys, unbound).items():
            self.set(f"keys.{context}", action, keys)

    def _take(self, values: Values, problems: list[str]) -> None:
        for (section, name), value in values.items():
            if self._holds(section, name):
                self._sections.setdefault(section, {})[name] = value
        for problem in problems:
            self._writer.notice_queue.tell(filled("{}: {}", self._label, problem))

    def _write(self) -> None:
        try:
            data = read_limited(self._path, LARGEST_FILE) if self._path.exists() else b""
            if (encoding := encoding_of(data)).startswith("utf"):
                text, encoding = decode(data), "utf_8"
            else:  # It is written back byte for byte, in case the code page is not the one it was saved in.
                text = plain_lines(data.decode(encoding, "surrogateescape"))
            text = text if data.strip() else self._new_file()
            text = with_changes(text, self._unwritten) if self._unwritten else text
        except GameError as error:
            if isinstance(error.__cause__, OSError):  # Another program may have it open, so retry.
                raise error.__cause__ from None
            self._report_unusable(error)
            return
        text = text.replace("\n", "\r\n" if b"\r" in data else "\n")
        has_non_ascii = any(not line.partition("#")[0].isascii() for line in text.split("\n"))
        # A new language would read the file in another code page, so the file is converted to UTF-8.
        if has_non_ascii and ("language", "language") in self._unwritten:
            write_atomically(self._path, text.encode(errors="replace"))
        else:
            write_atomically(self._path, b"".join(_encoded(each, encoding) for each in text))
        self._unwritten.clear()

    def _new_file(self) -> str:
        text = template(with_shared=not self._shared)
        return with_changes(text, self._platform_defaults) if self._platform_defaults else text

    @property
    def _label(self) -> str:
        """Name the file for a message. Every profile's has the same name, so give a further one's path."""
        return str(self._path) if self._shared else self._path.name

    def _whole_file(self) -> bytes:
        self.read_mode_sections()
        values = {
            (section, name): value for section, held in self._sections.items() for name, value in held.items()
        }
        return with_changes(template(), values).encode()

    def _report_unusable(self, error: GameError) -> None:
        has_name = str(error).startswith(f"{self._path.name}: ")
        cause = str(error) if has_name else filled("{}: {}", self._label, error)
        self._writer.notice_queue.tell(
            tr("{cause}. It is left as it is, and changes are not saved.", cause=cause), "settings"
        )


def _encoded(character: str, encoding: str) -> bytes:
    """Encode a character, or escape it for TOML. Only a new value can hold one that the code page lacks."""
    try:
        return character.encode(encoding, "surrogateescape")
    except UnicodeEncodeError:
        return f"\\U{ord(character):08X}".encode()
