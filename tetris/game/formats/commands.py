"""Commands as a replay stores them: JSON objects whose "do" field names the command."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from typing import Any

from tetris.engine import commands
from tetris.engine.buttons import Button
from tetris.engine.commands import Command
from tetris.game.rules.options import shorten

_KINDS: dict[str, type[Command]] = {
    "charge": commands.Charge,
    "pause": commands.Pause,
    "resume": commands.Resume,
    "handling": commands.SetHandling,
    "undo": commands.Undo,
    "redo": commands.Redo,
    "gravity": commands.SetGravity,
    "paint": commands.Paint,
    "board": commands.SetBoard,
    "queue": commands.SetQueue,
    "garbage": commands.AddGarbage,
    "bookmark": commands.Bookmark,
    "incoming": commands.Incoming,
    "retire": commands.Retire,
    "script": commands.Script,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_BUTTON_NAMES = [button.value for button in Button]


def _is_a(kind: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is kind


def _is_list_of(is_item: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: type(value) is list and all(map(is_item, value))


def _is_cell(value: Any) -> bool:
    return _is_list_of(_is_a(int))(value) and len(value) == 2


# Only the type is checked here. The game checks the value itself.
_FIELDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(("player", "hole", "count", "sender", "page"), (_is_a(int), "a number")),
    **dict.fromkeys(("letter", "names", "hold", "why", "fumen", "steps"), (_is_a(str), "text")),
    **dict.fromkeys(("on", "continues"), (_is_a(bool), "true or false")),
    "values": (_is_a(dict), "an object"),
    "cells": (_is_list_of(_is_cell), "a list of [x, y]"),
    "rows": (_is_list_of(_is_a(str)), "a list of rows"),
    "held": (_is_list_of(lambda name: name in _BUTTON_NAMES), "a list of buttons"),
}


def command_record(command: Command) -> dict[str, Any]:
    given = {field.name: field.default for field in fields(command)}
    changed = {name: value for name, value in vars(command).items() if value != given[name]}
    if "held" in changed:
        changed["held"] = [button.value for button in changed["held"]]
    return {"do": _NAMES[type(command)], **changed}


def read_command(record: Mapping[str, Any]) -> Command:
    """Build a command from its JSON object. Raises ValueError, naming what is wrong."""
    name = record.get("do")
    if not isinstance(name, str) or name not in _KINDS:
        raise ValueError(f"unknown command {shorten(name)}")
    values = {}
    for field in fields(_KINDS[name]):
        is_valid, wanted = _FIELDS[field.name]
        value = record.get(field.name)
        if is_valid(value):
            values[field.name] = value
        elif value is not None or field.default is MISSING:
            raise ValueError(f"{field.name} must be {wanted}, not {shorten(value)}")
    if "held" in values:
        values["held"] = list(map(Button, record["held"]))
    return _KINDS[name](**values)
