"""The maze chase, as a mode."""

from tetris.engine.text.words import tr, tr_as
from tetris.game.maze.game import Maze
from tetris.game.modes.mode import Layout, Mode, Options, Seat
from tetris.game.modes.opening import Opening
from tetris.game.rules.options import Option
from tetris.game.versions.catalog import RulesVersion


class MazeMode(Mode):
    """The maze mode starts a maze chase, which has no falling pieces."""

    layouts = (Layout.MAZE,)

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Maze:
        for name, given in vars(opening).items():
            if given:
                raise ValueError(f"{name} cannot be given in maze, which has no falling pieces")
        return Maze(seed, options["level"])

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(keys="maze"),)


MAZE = MazeMode(
    name="maze",
    title=tr_as("mode", "Maze"),
    tagline=tr("Eat every dot, and outwit four ghosts."),
    help=(
        tr(
            "Steer the moth through a new maze each level,"
            " and eat all the dots. A turn pressed early is taken "
            "when it fits, and the tunnel leads to the other side."
        ),
        tr("After a gold pellet the ghosts flee: hit them for 200, 400, 800 and 1,600."),
        tr(
            "The green bolt makes you faster for a while. Keep the snowflake until you need it: it stops the "
            "ghosts for three seconds, and you can pass through them."
        ),
        tr("You have three lives, and win one more at 10,000 points."),
    ),
    layout=Layout.MAZE,
    options=(Option("level", tr("Start level"), range(1, 10), 1, ranked=False),),
    medals=(3_000, 10_000, 25_000, 50_000),
    emblem="3",
    place="aurora",
)
