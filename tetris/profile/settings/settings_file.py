"""The text of settings.toml: reading it forgivingly, and changing it without disturbing the rest."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.engine.text.toml_reader import TomlError, check_limits
from tetris.engine.text.toml_repair import plain_key, tomllib
from tetris.engine.text.words import tr
from tetris.game.modes.league import RULE_SETS, rule_set_name
from tetris.game.rules.options import shorten
from tetris.profile.settings.bad_lines import is_repeat_of, repair_text, repeats_a_section, restore_bad_lines
from tetris.profile.settings.key_names import name_of_place
from tetris.profile.settings.keymaps import VERSION_1_KEYS
from tetris.profile.settings.schema import (
    ENGINES,
    FINER_RULES,
    OWN_MODES,
    Schema,
    general_schema,
    is_about_a_mode,
    is_shared,
    modes_schema,
    schema,
)
from tetris.profile.settings.typos import MODES_THAT_HAD_RULES, key_paths, likely_typos

if TYPE_CHECKING:
    from tomlkit import TOMLDocument  # Reading a clean file needs no tomlkit, so it is imported on demand.

FORMAT_VERSION = 2
LARGEST_FILE = 256 * 1024
_MOST_BAD_LINES = 10

Values = dict[tuple[str, str], Any]
"""The values are keyed by section and name."""

_PREAMBLE = f"""\
# Edit this file while the game is closed. Your comments are kept.
# A wrong value falls back to its default. Delete the file to reset everything.
# The key "z" is the one with Z printed on it; "at_z" is the one where a US keyboard has Z.
version = {FORMAT_VERSION}
"""


_ABOUT_ENGINES = [
    "# Other bots, which speak the Tetris Bot Protocol: a name, and its command in single quotes.",
    "# \"Cold Clear\" = '~/bots/cold-clear-2'",
]


def template(with_shared: bool = True) -> str:
    import tomlkit

    lines = [_PREAMBLE]
    for section, options in schema().items():
        if not with_shared and is_shared(section):
            options = {name: each for name, each in options.items() if not is_shared(section, name)}
            if not options:
                continue
        lines.append(f"[{section}]")
        if section == ENGINES:
            lines += _ABOUT_ENGINES
        for option in options.values():
            if option.title:
                lines.append(f"# {option.title}: {option.toml_limits}")
            lines.append(f"{option.name} = {tomlkit.item(option.default).as_string()}")
        lines.append("")
    return "\n".join(lines)


class ParsedSettings:
    """Parsed settings give a file's good values, and a message for each bad one.

    The options of modes are checked separately, because that needs every mode to be read.
    """

    def __init__(self, text: str) -> None:
        """Raises GameError if the text is unusable."""
        _check_limits(text)
        self._document, self._bad_lines = _plain_document(text)

    def general(self) -> tuple[Values, list[str]]:
        document, known = self._document, general_schema()
        written, problems = _checked_values(document, known)
        values = _implied_by_version(document) | _rules_from_separate_choices(document) | written
        problems += _take_engines(_table(document, ENGINES), values)
        values |= _options_of_own_modes(_table(document, OWN_MODES))
        if _version(document) <= 1:
            _bind_old_defaults_by_position(values)
        paths = (path for path in key_paths(document) if not is_about_a_mode(path))
        return values, self._bad_lines + problems + likely_typos(paths, known)

    def of_modes(self) -> tuple[Values, list[str]]:
        values, problems = _checked_values(self._document, known := modes_schema())
        return values, problems + likely_typos(filter(is_about_a_mode, key_paths(self._document)), known)


def read_values(text: str) -> tuple[Values, list[str]]:
    """Return the good values, and a message for each bad one. Raises GameError if the text is unusable."""
    parsed = ParsedSettings(text)
    (general, problems), (of_modes, more_problems) = parsed.general(), parsed.of_modes()
    return general | of_modes, problems + more_problems


def _checked_values(document: Mapping[str, Any], known: Schema) -> tuple[Values, list[str]]:
    values: Values = {}
    problems: list[str] = []
    for section, options in known.items():
        first = _table(document, section)
        if not isinstance(first, Mapping):
            problems.append(tr("{section} must be a section, written [{section}].", section=section))
            continue
        repeats = {key: table for key, table in document.items() if is_repeat_of(section, key)}
        for name, option in options.items():
            table = _repeat_with(repeats, section, name) or first
            if (key := _spelling(table, name)) in table:
                if option.allows(value := option.interpret(table[key])):
                    values[section, name] = option.check(value)
                else:
                    problems.append(
                        tr(
                            "{section}.{name} must be {limits}, not {given}. The default is used.",
                            section=section,
                            name=name,
                            limits=option.toml_limits,
                            given=shorten(table[key]),
                        )
                    )
    return values, problems


def _check_limits(text: str) -> None:
    try:
        check_limits(text)
    except TomlError as error:
        raise GameError(str(error)) from None


def _plain_document(text: str) -> tuple[dict[str, Any], list[str]]:
    """Parse the text. Nearly all files are clean, and go to tomllib, which is ten times as quick."""
    with suppress(ValueError, RecursionError):
        if not repeats_a_section(text) and _version(document := tomllib.loads(text)) <= FORMAT_VERSION:
            return document, []
    parsed, problems = _parse(text)
    return parsed.unwrap(), problems


def _take_engines(table: object, values: Values) -> Iterator[str]:
    """Add each valid engine to `values`, and yield a problem for each of the others."""
    for name, command in table.items() if isinstance(table, Mapping) else ():
        if name and isinstance(command, str) and command.strip() and escaped(text := name + command) == text:
            values[ENGINES, name] = command
        else:
            yield tr(
                "the engine {name} must be a command in single quotes, not {given}.",
                name=shorten(name),
                given=shorten(command),
            )


def _options_of_own_modes(tables: object) -> Values:
    """Collect these options unchecked. Only a mode's file knows their limits, so they are checked on use."""
    return {
        (f"{OWN_MODES}.{plain_key(mode)}", plain_key(name)): value
        for mode, table in (tables.items() if isinstance(tables, Mapping) else ())
        if isinstance(table, Mapping)
        for name, value in table.items()
    }


def _bind_old_defaults_by_position(values: Values) -> None:
    """Bind the right-hand player's old defaults by place, since other layouts scatter those three keys."""
    for action, keys in VERSION_1_KEYS["right_player"].items():
        if values["keys.right_player", action] == keys:
            values["keys.right_player", action] = list(map(name_of_place, keys))


def _implied_by_version(document: Mapping[str, Any]) -> Values:
    """Return the old default keys for a file of version 1, or for one that gives no version."""
    if _version(document) > 1:
        return {}
    return {
        (f"keys.{context}", action): list(keys)
        for context, keymap in VERSION_1_KEYS.items()
        for action, keys in keymap.items()
    }


def _rules_from_separate_choices(document: Mapping[str, Any]) -> Values:
    """Earlier releases kept rules for Versus, Practice and battles. Take the first that was changed."""
    usual = RULE_SETS["guideline"].values
    *of_modes, of_battles = (_table(document, section) for section in (*MODES_THAT_HAD_RULES, "rooms"))
    choices = []
    for table in of_modes:
        rules = dict(usual)
        for name, option in FINER_RULES.items() if isinstance(table, Mapping) else ():
            if option.allows(value := option.interpret(table.get(_spelling(table, name)))):
                rules[name] = option.check(value)
        choices.append(rules)
    if str(_table(of_battles, "game")).strip().lower() == "league":
        choices.append(dict(RULE_SETS["league"].values))
    if not (chosen := next((each for each in choices if each != usual), None)):
        return {}
    return {("rules", name): value for name, value in (chosen | {"preset": rule_set_name(chosen)}).items()}


def _version(document: Mapping[str, Any]) -> int:
    written = str(document.get(_spelling(document, "version")))
    return int(written) if re.fullmatch("[0-9]{1,9}", written) else 1


def with_changes(text: str, changes: Values) -> str:
    """Write changes into the text. Raises GameError if it is unusable, or would become too long to read."""
    import tomlkit

    _check_limits(text)
    document, _ = _parse(text)
    for (section, name), value in changes.items():
        table: MutableMapping[str, Any] = document
        for part in section.split("."):
            key = _spelling(table, part)
            if key not in table:
                table[key] = tomlkit.table()
            table = table[key]
            if not isinstance(table, MutableMapping):
                raise GameError(tr("{section} must be a section, written [{section}]", section=section))
        table = _repeat_with(document, section, name) or table
        table[_spelling(table, name)] = value
    _check_limits(changed := restore_bad_lines(tomlkit.dumps(document)))
    return changed


def _parse(text: str) -> tuple["TOMLDocument", list[str]]:
    """Return the document, and a message for each line that was skipped."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    document, problems = None, list[str]()
    try:
        with suppress(TOMLKitError):
            document = None if repeats_a_section(text) else tomlkit.parse(text)
        if document is None:
            repaired, problems = repair_text(text, _MOST_BAD_LINES)
            if len(problems) > _MOST_BAD_LINES:
                raise GameError(
                    tr(
                        "over {count} lines cannot be read, so it is not taken for settings",
                        count=_MOST_BAD_LINES,
                    )
                )
            document = tomlkit.parse(repaired)
    except (TOMLKitError, RecursionError, ValueError) as error:
        raise GameError(_with_line(str(error), text)) from None
    if _version(document) > FORMAT_VERSION:
        raise GameError(tr("made by a newer release (version {version})", version=_version(document)))
    return document, problems


def _with_line(message: str, text: str) -> str:
    """Add the line number to tomlkit's message about a repeated key, the one error that it misplaces."""
    if twice := re.match(r'Key "(.+)" already exists', message):
        seen = False
        for number, line in enumerate(text.split("\n"), 1):
            has_key = line.partition("=")[0].strip() == twice[1]
            if has_key and seen:
                return tr("{name} is given twice, at line {number}", name=twice[1], number=number)
            seen = has_key or (seen and not line.startswith("["))
    return message[:200]


def _spelling(table: Mapping[str, Any], name: str) -> str:
    """Return a key as the file spells it, in whatever letter case."""
    matches = (key for key in table if key.lower().replace("-", "_") == name)
    return name if name in table else next(matches, name)


def _table(document: Any, section: str) -> Any:
    for part in section.split("."):
        if isinstance(document, Mapping):
            document = document.get(_spelling(document, part), {})
    return document


def _repeat_with(document: Mapping[str, Any], section: str, name: str) -> Any:
    """Return the last repeat of the section that gives this key, or None."""
    repeats = [table for key, table in document.items() if is_repeat_of(section, key)]
    return next((table for table in reversed(repeats) if _spelling(table, name) in table), None)
