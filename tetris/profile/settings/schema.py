"""Every setting, by its section of settings.toml."""

from collections.abc import Mapping
from typing import Any

from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.battle import ROUNDS
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.assembly import name_from
from tetris.game.modes.files.reading import is_mode_file
from tetris.game.modes.league import CUSTOM, RULE_SETS
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import ENGINE
from tetris.game.modes.roster import STRENGTH
from tetris.game.modes.stage import ASSISTS, DIFFICULTY
from tetris.game.rules.handling import HANDLING_OPTIONS
from tetris.game.rules.options import Option, switch
from tetris.profile.settings.key_names import is_key, keys_meant_by
from tetris.profile.settings.keymaps import DEFAULT_KEYS, MOST_KEYS

PALETTES = ("standard", "protanopia", "deuteranopia", "tritanopia", "high_contrast")
HANDLING_SECTIONS = ("handling", "second_player")
EVERY_TRACK, AUTOMATIC_THEME = "all", "journey"
TILES = ("soft", "gem", "glass", "neon", "plate", "pixel", "flat")
ENGINES = "engines"
"""In this section the player chooses the keys: each is an engine's name, and its value is a command."""
OWN_MODES = "own_modes"
"""Under this section, each mode of the player's has a section with the options that were chosen for it."""
SYSTEM_LANGUAGE = "system"
MOST_RECENT = 6
_LONGEST_PATH = 4096
_MODE_PREFIX = "modes."
_RACES = {"off": tr("Off"), "lead": tr("Lead only"), "well": tr("With its well")}
_HINTS = {"bot": tr("Our bot"), ENGINE: tr("The engine")}
_DEALS = {"buildable": tr("Buildable bag"), "any": tr("Any bag")}
_SIDES = {"usual": tr("Off"), "mirrored": tr("On"), "both": tr("Both ways")}
_MATCHES = {"duel": tr("One on one"), "battle": tr("Battle"), "race": tr("Race")}
_LINE_UPS = {"mixed": tr("Mixed"), "alike": tr("All alike")}
_PERCENT = "{}%".format


class KeysOption(Option):
    """A keys option holds the keys that are bound to one action."""

    limits = tr(
        'a list of up to {most_keys} keys, such as ["space", "z", "left_shift", "pad_a"]',
        most_keys=2 * MOST_KEYS,
    )

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and len(value) <= 2 * MOST_KEYS
            and all(isinstance(key, str) and is_key(key) for key in value)
        )

    def interpret(self, value: Any) -> Any:
        names = value if isinstance(value, list) else str(value).split(",")
        return list(dict.fromkeys(key for name in names if name != "" for key in keys_meant_by(str(name))))


class TrackOption(Option):
    """A track option holds the file name of a music track, or "all"."""

    limits = tr('"{every_track}", or the file name of a track', every_track=EVERY_TRACK)

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and value == escaped(value) and len(value) <= _LONGEST_PATH

    def interpret(self, value: Any) -> Any:
        return value.strip(" ").lower() if isinstance(value, str) else value


class TextOption(TrackOption):
    """A text option holds one line of any text."""

    limits = tr("text in quotes")

    def interpret(self, value: Any) -> Any:
        return value if isinstance(value, list | dict) else str(value).strip(" ")


class ThemeOption(TrackOption):
    """A theme option holds the name of a theme, or "journey"."""

    limits = tr('"{travelling}", or a name from `tetris themes`', travelling=AUTOMATIC_THEME)


class LanguageOption(TrackOption):
    """A language option holds a language code, or "system"."""

    limits = tr('"system", or a code such as "de" or "pt_BR"')

    def interpret(self, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value


def _names_a_mode(value: object) -> bool:
    return isinstance(value, str) and (value in MODES or (is_mode_file(value) and value == escaped(value)))


class ModeOption(Option):
    """A mode option holds the name of a built-in mode or of a mode file."""

    limits = tr("the name of a mode, or of a file in the modes folder")

    def allows(self, value: object) -> bool:
        return _names_a_mode(value)

    def interpret(self, value: Any) -> Any:
        return value if _names_a_mode(value) else name_from(str(value))


class ModesOption(Option):
    """A modes option holds a short list of mode names."""

    limits = tr("a list of up to {most_recent} modes", most_recent=MOST_RECENT - 1)

    def allows(self, value: object) -> bool:
        return isinstance(value, list) and len(value) < MOST_RECENT and all(map(_names_a_mode, value))


FOCUS_USES_TO_LEARN = 3
"""The key for Focus is shown in play until the player has used it this often."""

FINER_RULES = {
    each.name: each for each in MODES["versus"].options if each.name in RULE_SETS["guideline"].values
}
"""These settings of the section "rules" count only while its preset is "custom"."""

_SECTIONS: dict[str, tuple[Option, ...]] = {
    **dict.fromkeys(HANDLING_SECTIONS, HANDLING_OPTIONS),
    "language": (LanguageOption("language", tr("Language"), (), SYSTEM_LANGUAGE),),
    "display": (
        switch("fullscreen", tr("Fullscreen"), False),
        switch("vsync", tr("V-Sync"), False),
        Option("frame_limit", tr("Frame rate limit"), (60, 120, 144, 240, "none"), 60),
        switch("frame_time", tr("Show the frame time"), False),
        Option("width", tr("Window width"), range(800, 16385), 1280),
        Option("height", tr("Window height"), range(450, 16385), 720),
    ),
    "restart": (
        Option("key", tr("Restart key"), ("hold", "tap"), "hold"),
        Option("countdown", tr("Countdown"), ("full", "short", "none"), "full"),
    ),
    "race": (Option("best", tr("Race your best"), tuple(_RACES), "off", _RACES.__getitem__),),
    "rooms": (
        TextOption("name", tr("Your name"), (), ""),
        TextOption("server", tr("Server"), (), ""),
        Option("bots", tr("Bots"), range(MOST_PLAYERS), 3),
        STRENGTH,
        ROUNDS,
    ),
    "rules": (Option("preset", tr("Rules"), (*RULE_SETS, CUSTOM), "guideline"), *FINER_RULES.values()),
    "cpu": (
        Option("match", tr("Match"), tuple(_MATCHES), "duel", _MATCHES.__getitem__),
        Option("line_up", tr("Line-up"), tuple(_LINE_UPS), "mixed", _LINE_UPS.__getitem__),
    ),
    "journey": (DIFFICULTY, *ASSISTS),
    "bot": (
        TextOption("engine", tr("Engine"), (), ""),
        Option("hints", tr("Hints come from"), tuple(_HINTS), "bot", _HINTS.__getitem__),
    ),
    ENGINES: (),
    "figures": tuple(switch(name, figure.title, False) for name, figure in LIVE_FIGURES.items()),
    "appearance": (
        ThemeOption("theme", tr("Theme"), (), AUTOMATIC_THEME),
        Option("tiles", tr("Tiles"), ("theme", *TILES), "theme"),
        Option("ghost", tr("Ghost"), ("outline", "faint", "dot", "none"), "outline"),
        Option("grid", tr("Grid"), ("lines", "columns", "dots", "none"), "lines"),
        Option("dimming", tr("Dim the scenery"), range(101), 0, _PERCENT),
        Option("effects", tr("Effects"), range(101), 100, _PERCENT),
        switch("step_down", tr("Simplify if it lags"), True),
    ),
    "accessibility": (
        Option("palette", tr("Colours"), PALETTES, "standard"),
        switch("patterns", tr("A pattern on each piece"), False),
        switch("reduced_motion", tr("Reduced motion"), False),
    ),
    "sound": (
        Option("effects", tr("Sound effects"), range(101), 100, _PERCENT),
        Option("music", tr("Music volume"), range(101), 60, _PERCENT),
        TrackOption("track", tr("Track"), (), EVERY_TRACK),
        switch("muted", tr("Mute"), False),
    ),
    "menu": (
        ModeOption("last_mode", tr("The mode that was played last"), (), "marathon"),
        ModesOption("earlier_modes", tr("Those played before it"), (), []),
    ),
    "learned": (
        Option("focus_uses", "", range(FOCUS_USES_TO_LEARN + 1), 0),
        switch("chose_difficulty", "", False),
    ),
    "openers": (
        Option("side", tr("Mirror"), tuple(_SIDES), "usual", _SIDES.__getitem__),
        switch("later_bags", tr("Later bags too"), True),
        Option("deal", tr("Deal"), ("buildable", "any"), "buildable", _DEALS.__getitem__),
        Option("outline", tr("Outline"), ("fading", "always", "never"), "fading"),
    ),
    "practice": (switch("coach", tr("Send back a piece with a finesse fault"), False),),
    "gamepad": (Option("dead_zone", tr("Stick dead zone"), range(10, 91), 50, _PERCENT),),
    **{
        f"keys.{context}": tuple(KeysOption(action, "", (), keys) for action, keys in keymap.items())
        for context, keymap in DEFAULT_KEYS.items()
    },
}

Schema = Mapping[str, Mapping[str, Option]]


_SHARED_SECTIONS = {
    *("language", "display", "appearance", "accessibility", "sound", "gamepad", "rooms", "bot", ENGINES),
    # The two halves of the keyboard must fit together, whoever takes them, and guests have no file.
    *("keys.left_player", "keys.right_player", "second_player"),
}


def is_shared(section: str, name: str = "") -> bool:
    """Say whether a setting belongs to the computer, rather than to one profile."""
    return section in _SHARED_SECTIONS and (section, name) != ("rooms", "name")


def follows_match_rules(mode: Mode) -> bool:
    """Say whether the section "rules" decides this mode's rules. A player's own modes keep theirs."""
    return bool(mode.presets) and MODES.get(mode.name) is mode


def is_match_rule(mode: Mode, name: str) -> bool:
    return follows_match_rules(mode) and name in FINER_RULES


def is_about_a_mode(section: str) -> bool:
    return section.startswith(_MODE_PREFIX)


def section_of(mode: Mode) -> str:
    return _MODE_PREFIX + mode.name.replace("-", "_")


def own_section_of(mode: Mode) -> str:
    return f"{OWN_MODES}.{mode.name.replace('-', '_')}"


def general_schema() -> Schema:
    """Return the settings by section and name, without the options of modes."""
    return {section: {option.name: option for option in options} for section, options in _SECTIONS.items()}


def modes_schema() -> Schema:
    """Return the options of the built-in modes, by section and name. This reads every mode's file."""
    return {
        section_of(mode): options
        for mode in MODES.values()
        if (options := {each.name: each for each in mode.options if not is_match_rule(mode, each.name)})
    }


def schema() -> Schema:
    return {**general_schema(), **modes_schema()}
