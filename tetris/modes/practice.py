"""A game without an end, which can be edited and undone."""

from tetris.components.blueprint import Blueprint
from tetris.components.mechanics.attacks import Backfire
from tetris.components.mechanics.finesse import Finesse
from tetris.components.sandbox import Sandbox
from tetris.modes.editions import Edition
from tetris.modes.league import BATTLE_OPTIONS, BATTLE_PRESETS, messiness, with_battle_rules
from tetris.modes.mode import BlockMode, Layout, Options
from tetris.modes.opening import Opening, handling_in, open_level
from tetris.modes.rankings import Unranked
from tetris.modes.readouts import Faults, Lines, Pieces, Score
from tetris.rules.options import switch
from tetris.rules.ruleset import Ruleset


class SandboxMode(BlockMode):
    layouts = (Layout.WELL_WITH_TOOLS,)

    def start(self, seed: int, options: Options, opening: Opening, edition: Edition) -> Sandbox:
        blueprint = edition.adapt(self.blueprint_for(options))
        sandbox = open_level(edition.sandbox, blueprint, opening, seed, handling_in(options))
        sandbox.piece.set_falling(options["gravity"])
        sandbox.remember()
        return sandbox


def _blueprint(options: Options) -> Blueprint:
    backfire = (Backfire(*messiness(options)),) if options["backfire"] else ()
    return Blueprint("practice", with_battle_rules(Ruleset(), options), (Finesse(), *backfire))


PRACTICE = SandboxMode(
    name="practice",
    tagline="Undo, hints, a coach, and boards of your own.",
    help=(
        "Pieces wait until you drop them, and anything can be undone. Ask the bot for a hint, paint a board "
        "with the mouse, or set the queue.",
        "With the coach on, a piece that took more keys than it needed comes back, with the shortest way.",
        "A fumen is the text in which players share boards. Paste one to load it, or copy the board as "
        "one. Where shortcuts use Ctrl, it turns the piece here only if no other key does.",
    ),
    blueprint=_blueprint,
    layout=Layout.WELL_WITH_TOOLS,
    options=(
        switch("gravity", "Gravity", False),
        switch("backfire", "Attacks come back", False),
        *BATTLE_OPTIONS,
    ),
    presets=BATTLE_PRESETS,
    ranking=Unranked(),
    readouts=(Score(), Lines(), Pieces(), Faults()),
    emblem="S",
)
