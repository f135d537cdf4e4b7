"""Which keys do what, in each context."""

from collections.abc import Mapping, Sequence

from tetris.profile.settings.key_names import is_pad_key, name_of_place, places_named

KeyMap = Mapping[str, Sequence[str]]
"""A key map gives the keys of each action. The actions of a game are the values of `Button`."""

MOST_KEYS = 6
"""An action can have this many keys on the keyboard, and as many again on the gamepad."""

_BLOCK_GAMEPAD = {
    "left": "pad_left pad_stick_left",
    "right": "pad_right pad_stick_right",
    "down": "pad_down pad_stick_down",
    "hard_drop": "pad_up",
    "rotate_cw": "pad_b",
    "rotate_ccw": "pad_a",
    "rotate_180": "pad_y",
    "hold": "pad_lb pad_rb",
    "faster": "pad_rt",
    "slower": "pad_lt",
    "focus": "pad_x",
    "sonic_drop": "",
    "target": "pad_rs",
}


def _keymap(**actions: str) -> KeyMap:
    return {action: keys.split() for action, keys in actions.items()}


def _with_gamepad(**actions: str) -> KeyMap:
    return _keymap(**{action: f"{keys} {_BLOCK_GAMEPAD[action]}" for action, keys in actions.items()})


def _arrows(*directions: str) -> dict[str, str]:
    return {each: f"{each} pad_{each} pad_stick_{each}" for each in directions}


# These cannot be rebound, so no choice of keys can lock a player out.
# A scene may give those after "back" another job. For example, "edit" opens more tools in the viewer.
MENU_KEYS = _keymap(
    **_arrows("up", "down", "left", "right"),
    select="enter space pad_a",
    back="escape backspace pad_b",
    take_over="t pad_y",
    review="v pad_x",
    delete="delete pad_rb",
    edit="e pad_lb",
    page_up="pageup pad_lt",
    page_down="pagedown pad_rt",
)
NEWER_ACTIONS = ("focus", "target")
"""A settings file that is older than one of these may have another use for its default keys."""
_NEVER_IN_PRACTICE = ("faster", "slower", *NEWER_ACTIONS)
_TWO_PLAYERS = ("left_player", "right_player")
ALWAYS_PAUSES = "escape"

_DEFAULT_PLACES = {
    "blocks": _with_gamepad(
        left="left",
        right="right",
        down="down",
        hard_drop="space",
        rotate_cw="up x",
        rotate_ccw="z left_ctrl right_ctrl",
        rotate_180="a",
        hold="c left_shift right_shift",
        faster="f3",
        slower="f4",
        focus="d",
        sonic_drop="",
        target="v",
    ),
    "left_player": _with_gamepad(
        left="a",
        right="d",
        down="s",
        hard_drop="space",
        rotate_cw="w g",
        rotate_ccw="f",
        rotate_180="h",
        hold="q left_shift",
        focus="e",
        sonic_drop="",
        target="t",
    ),
    "right_player": _with_gamepad(
        left="left",
        right="right",
        down="down",
        hard_drop="enter num_0",
        rotate_cw="up period",
        rotate_ccw="comma",
        rotate_180="l",
        hold="right_shift slash",
        focus="k",
        sonic_drop="",
        target="o",
    ),
    "maze": _keymap(**_arrows("left", "right", "up", "down"), hard_drop="space pad_a"),
    "practice": _keymap(
        undo="backspace pad_lt",
        redo="enter pad_rt",
        hint="h pad_x",
        finder="f",
        garbage="j",
        coach="k pad_ls",
        gravity="g pad_rs",
        queue="q",
        clear="delete",
        paste="v",
        copy="b",
        puzzle="u",
        previous_page="pageup",
        next_page="pagedown",
    ),
    "system": _keymap(
        pause="escape p f2 pad_start", restart="r", help="f1 pad_back", fullscreen="f11", mute="m"
    ),
}
DEFAULT_KEYS: Mapping[str, KeyMap] = {
    context: {action: list(map(name_of_place, places)) for action, places in keymap.items()}
    for context, keymap in _DEFAULT_PLACES.items()
}
"""These keys are named as the settings store them."""

_CHANGED_SINCE_VERSION_1 = {
    "blocks": _with_gamepad(rotate_ccw="z y left_ctrl right_ctrl"),
    "left_player": _with_gamepad(hard_drop="w", rotate_cw="g"),
    "right_player": _with_gamepad(hard_drop="up", rotate_cw="period"),
}
VERSION_1_KEYS: Mapping[str, KeyMap] = {
    context: {action: keys for action, keys in keymap.items() if action not in NEWER_ACTIONS}
    | dict(_CHANGED_SINCE_VERSION_1.get(context, {}))
    for context, keymap in _DEFAULT_PLACES.items()
}
"""A version 1 file uses these for the actions that it leaves out. They name what is printed on a key."""

_SPARE_PLACES = {"blocks": "e s w t n i o", "left_player": "t c x z v b", "right_player": "j o i u n"}
_SPARE_BUTTONS = "pad_rs pad_ls pad_y pad_rb pad_lb pad_rt pad_lt pad_right_stick_up"
BLOCK_CONTEXTS = tuple(_SPARE_PLACES)


def action_for(keymap: KeyMap, key: str) -> str | None:
    return next((action for action, keys in keymap.items() if key in keys), None)


def is_menu_key(key: str) -> bool:
    return action_for(MENU_KEYS, key) in ("up", "down", "left", "right", "select", "back")


def conflicting_actions(keymaps: Mapping[str, KeyMap], context: str, action: str, key: str) -> list[str]:
    """Return the other actions that this key would trigger at once. System keys work in every game."""
    contexts = list(keymaps) if context == "system" else [context, "system"]
    if context in _TWO_PLAYERS and not is_pad_key(key):  # The two players share the keyboard.
        contexts = [*_TWO_PLAYERS, "system"]
    elif context in ("blocks", "practice"):
        contexts = ["blocks", "practice", "system"]
    found = [
        other
        for place in contexts
        for other, keys in keymaps[place].items()
        if key in keys and (place, other) != (context, action)
    ]
    # Practice has no Focus, targets or speed keys, so its tools may share a key with them.
    may_share: tuple[str, ...] = _NEVER_IN_PRACTICE if context == "practice" else ()
    if action in _NEVER_IN_PRACTICE:
        may_share = tuple(keymaps["practice"])
    return [other for other in dict.fromkeys(found) if other not in may_share]


def keys_for_newer_actions(
    keymaps: Mapping[str, KeyMap], unbound: Sequence[tuple[str, str]]
) -> dict[tuple[str, str], list[str]]:
    """Choose keys for these contexts and actions in turn, without taking any from another action."""
    in_use = {context: dict(keymap) for context, keymap in keymaps.items()}
    for context, action in unbound:
        in_use[context][action] = []
    chosen = {}
    for context, action in unbound:
        in_use[context][action] = chosen[context, action] = _free_keys(in_use, context, action)
    return chosen


def _free_keys(keymaps: Mapping[str, KeyMap], context: str, action: str) -> list[str]:
    """Choose a key and a gamepad button that the player does not use: the default, or else a spare."""

    def is_free(name: str) -> bool:
        spellings = name, *places_named(name, {})
        return not any(conflicting_actions(keymaps, context, action, each) for each in spellings)

    spares = map(name_of_place, f"{_SPARE_PLACES[context]} {_SPARE_BUTTONS}".split())
    free = list(filter(is_free, [*DEFAULT_KEYS[context][action], *spares]))
    return [name for name in free if not is_pad_key(name)][:1] + list(filter(is_pad_key, free))[:1]
