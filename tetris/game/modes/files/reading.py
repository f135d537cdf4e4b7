"""Reading a mode file. A mistake in it is reported in one line that says where it is."""

from collections.abc import Mapping
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, escaped, read_limited
from tetris.engine.text.toml_reader import TomlError, line_of, read_toml
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import filled, tr
from tetris.game.modes.files.assembly import assembled, check_every_option, name_from
from tetris.game.modes.files.definition import DEFAULT_BASE, BadKeyError, Definition, checked, merged, without
from tetris.game.modes.files.modifiers import with_modifiers
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.modes.mode import BlockMode, Mode
from tetris.game.rules.options import shorten

LARGEST_FILE = 64 * 1024
_ENDINGS = (".toml", ".toml.txt")


class ModeFileError(ValueError):
    """A mode file error names the file, the line and the key that is wrong."""


def is_mode_file(name: str) -> bool:
    """Accept ".toml.txt" too, since Notepad adds that extension."""
    return name.lower().endswith(_ENDINGS)


def load_mode(path: Path, bases: Mapping[str, Mode]) -> BlockMode:
    try:
        text = decode(read_limited(path, LARGEST_FILE))
    except GameError as error:
        raise ModeFileError(escaped(str(error))) from None
    return read_mode(text, path.name, bases)[0]


def read_mode(text: str, source: str, bases: Mapping[str, Mode]) -> tuple[BlockMode, Definition]:
    """Return the mode, and the text's own values without those of its base. Raises ModeFileError."""
    if len(text) > LARGEST_FILE:
        limit = LARGEST_FILE // 1024
        raise ModeFileError(
            tr("{source}: longer than the limit of {largest_file} KB", source=source, largest_file=limit)
        )
    try:
        own = checked(read_toml(text))
        mode = mode_from(own, bases)
        check_every_option(mode)
    except TomlError as error:
        raise ModeFileError(escaped(filled("{}, {}", source, error))) from None
    except BadKeyError as error:
        raise ModeFileError(escaped(filled("{}, {}", source, _with_line_number(error, text)))) from None
    return mode, own


def mode_from(own: Definition, bases: Mapping[str, Mode]) -> BlockMode:
    """Build a mode from a file's own values and its base. Raises BadKeyError."""
    return assembled(completed(own, bases))


def completed(own: Definition, bases: Mapping[str, Mode]) -> Definition:
    """Return every value of a mode: those of its base, then its own, and then those of its modifiers."""
    definition = merged(base_of(own, bases), without(own, "modifiers"))
    return with_modifiers(definition, own.get("modifiers", ()))


def base_of(own: Definition, bases: Mapping[str, Mode]) -> Definition:
    if "based_on" not in own:
        return DEFAULT_BASE
    base = bases.get(name_from(own["based_on"]))
    if base is None or base.definition is None:
        known = [name for name, mode in bases.items() if mode.definition]
        hint = nearest(plain_key(own["based_on"]), known) or tr("; `tetris modes` lists them")
        raise BadKeyError(
            "based_on",
            tr(
                "based_on must be one of our falling-block modes, not {given}{hint}",
                given=shorten(own["based_on"]),
                hint=hint,
            ),
        )
    return base.definition


def _with_line_number(error: BadKeyError, text: str) -> str:
    """Add the key's line to an error. For a key that the file lacks, point at `based_on` instead."""
    if line := line_of(text, error.key) or (error.key == "board" and line_of(text, "fumen")):
        return tr("line {line}: {error}", line=line, error=error)
    advice = "" if error.key == "name" else tr("; set {key} too", key=error.key)
    return tr("line {line}: {error}{advice}", line=line_of(text, "based_on") or 1, error=error, advice=advice)
