"""A game without an end, which can be edited and undone."""

from tetris.components.blueprint import Blueprint
from tetris.components.mechanics.finesse import Finesse
from tetris.components.sandbox import Sandbox
from tetris.modes.mode import BlockMode, Layout, Options
from tetris.modes.opening import Opening, open_level
from tetris.modes.rankings import Unranked
from tetris.modes.readouts import Faults, Lines, Pieces, Score
from tetris.rules.options import switch


class SandboxMode(BlockMode):
    layouts = (Layout.WELL_WITH_TOOLS,)

    def start(self, seed: int, options: Options, opening: Opening) -> Sandbox:
        sandbox = open_level(Sandbox, self.blueprint_for(options), seed, options, opening)
        sandbox.piece.set_falling(options["gravity"])
        sandbox.remember()
        return sandbox


PRACTICE = SandboxMode(
    name="practice",
    tagline="Undo, hints, a coach, and boards of your own.",
    help=(
        "Pieces wait until you drop them, and anything can be undone. Ask the bot for a hint, paint a board "
        "with the mouse, or set the queue.",
        "With the coach on, a piece that took more keys than it needed comes back, with the shortest way.",
        "A fumen is the text in which players share boards. Ctrl+V loads one, and Ctrl+C copies the "
        "board as one, so Ctrl does not turn the piece here.",
    ),
    blueprint=Blueprint("practice", mechanics=(Finesse(),)),
    layout=Layout.WELL_WITH_TOOLS,
    options=(switch("gravity", "Gravity", False),),
    ranking=Unranked(),
    readouts=(Score(), Lines(), Pieces(), Faults()),
    emblem="S",
)
