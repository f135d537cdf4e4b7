"""One try at an exercise, played by the player or demonstrated to them."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any

from tetris.engine.events import Event
from tetris.game.level import Level
from tetris.game.modes.setup import Setup
from tetris.play.controllers import Controller
from tetris.play.session import Session
from tetris.training.exercises.exercise import Exercise


class Attempt:
    """An attempt runs an exercise's game under its referee, without recording a replay."""

    def __init__(
        self,
        exercise: Exercise,
        handling: Mapping[str, Any],
        make_controllers: Callable[[Setup, Level], Sequence[Controller]],
    ) -> None:
        setup = exercise.set_up(handling)
        self.level = exercise.start(setup)
        self.referee = copy(exercise.referee)
        self.session = Session(setup, self.level, make_controllers(setup, self.level))
        self.session.listeners.append(self._judge)

    def _judge(self, events: list[Event]) -> None:
        self.referee.listen(self.level, events)
        if verdict := self.referee.verdict:
            self.level.finish(verdict.success)
