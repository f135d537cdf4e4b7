"""From a mode's text to the mode, or to one line that says where it is wrong."""

from collections.abc import Mapping
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, escaped, read_limited
from tetris.engine.text.toml_reader import TomlError, line_of, read_toml
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import filled, tr
from tetris.game.modes.files.assembly import assembled, name_from, try_every_option
from tetris.game.modes.files.definition import PLAIN, Definition, KeyFaultError, checked, merged
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.modes.mode import BlockMode, Mode
from tetris.game.rules.options import shorten

LARGEST_FILE = 64 * 1024
_ENDINGS = (".toml", ".toml.txt")


class ModeFileError(ValueError):
    """Its message names the file, the line and the key."""


def is_mode_file(name: str) -> bool:
    """Notepad adds an ending of its own."""
    return name.lower().endswith(_ENDINGS)


def load_mode(path: Path, bases: Mapping[str, Mode]) -> BlockMode:
    try:
        text = decode(read_limited(path, LARGEST_FILE))
    except GameError as error:
        raise ModeFileError(escaped(str(error))) from None
    return read_mode(text, path.name, bases)[0]


def read_mode(text: str, source: str, bases: Mapping[str, Mode]) -> tuple[BlockMode, Definition]:
    """Also gives what the text itself says. Raises ModeFileError."""
    if len(text) > LARGEST_FILE:
        raise ModeFileError(
            tr(
                "{source}: longer than the limit of {largest_file} KB",
                source=source,
                largest_file=LARGEST_FILE // 1024,
            )
        )
    try:
        own = checked(read_toml(text))
        mode = mode_from(own, bases)
        try_every_option(mode)
    except TomlError as error:
        raise ModeFileError(escaped(filled("{}, {}", source, error))) from None
    except KeyFaultError as error:
        raise ModeFileError(escaped(filled("{}, {}", source, _placed(error, text)))) from None
    return mode, own


def mode_from(own: Definition, bases: Mapping[str, Mode]) -> BlockMode:
    """Raises KeyFaultError."""
    return assembled(merged(base_of(own, bases), own))


def base_of(own: Definition, bases: Mapping[str, Mode]) -> Definition:
    if "based_on" not in own:
        return PLAIN
    base = bases.get(name_from(own["based_on"]))
    if base is None or base.definition is None:
        known = [name for name, mode in bases.items() if mode.definition]
        hint = nearest(plain_key(own["based_on"]), known) or tr("; `tetris modes` lists them")
        raise KeyFaultError(
            "based_on",
            tr(
                "based_on must be one of our falling-block modes, not {given}{hint}",
                given=shorten(own["based_on"]),
                hint=hint,
            ),
        )
    return base.definition


def _placed(error: KeyFaultError, text: str) -> str:
    """A key that the file does not give came from its base, or is a default that no longer fits."""
    if line := line_of(text, error.key) or (error.key == "board" and line_of(text, "fumen")):
        return tr("line {line}: {error}", line=line, error=error)
    advice = "" if error.key == "name" else tr("; set {key} too", key=error.key)
    return tr("line {line}: {error}{advice}", line=line_of(text, "based_on") or 1, error=error, advice=advice)
