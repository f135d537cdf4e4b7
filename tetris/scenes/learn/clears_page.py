"""Learn's tab of perfect-clear drills."""

from collections.abc import Callable
from functools import partial

from tetris.bot.api import openers
from tetris.engine.text.words import tr, tr_count
from tetris.scenes.learn.course_page import EMBLEMS, CourseEntry, CoursePage
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.clear_drills import PIECES_TO_FIND, after_opener_drill, last_pieces_drill
from tetris.training.exercises.courses import ClearDrill
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import Log
from tetris.ui.widgets.tabs import Tab


class ClearsPage(CoursePage):
    """The clears page lists the perfect-clear drills."""

    def __init__(self, shell: Shell, log: Log) -> None:
        super().__init__(shell, Tab(tr("Perfect clears"), "perfect-clears"))
        self._log = log

    def make_entries(self) -> list[CourseEntry]:
        text = tr(
            "Every queue that is dealt has a perfect clear. If you lose it, you are told with which piece."
        )
        drills: list[tuple[str, str, Callable[[int], Exercise]]] = [
            *(
                (each.title, tr("Finish this opener's box."), partial(after_opener_drill, each))
                for each in openers().values()
                if each.starts_a_game and each.variants[0].clear_lines
            ),
            *(
                (
                    tr("The last {pieces}", pieces=pieces),
                    tr_count(
                        "A new board each time, with {count} piece to go.",
                        "A new board each time, with {count} pieces to go.",
                        pieces,
                    ),
                    partial(last_pieces_drill, pieces),
                )
                for pieces in PIECES_TO_FIND
            ),
        ]
        return [
            self.entry(
                title,
                about,
                EMBLEMS[index],
                text,
                partial(ClearDrill, self._log, make),
                example=partial(make, 2),
            )
            for index, (title, about, make) in enumerate(drills)
        ]
