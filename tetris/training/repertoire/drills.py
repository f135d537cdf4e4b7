"""The courses of the opener repertoire."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from tetris.bot.api import Opener, openers_and_mirrors
from tetris.engine.background_task import TaskSteps, single_job
from tetris.engine.text.words import tr
from tetris.game.modes.setup import fresh_seed
from tetris.training.exercises.courses import Drill
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import Log, most_due, outline_strength
from tetris.training.repertoire.dealing import ANY_BAG_KEY, any_bag_drill, buildable_drill, exercise_for
from tetris.training.repertoire.misses import Miss

_OUTLINES = {"fading": None, "always": 1.0, "never": 0.0}


class DrillOptions(NamedTuple):
    """Drill options are the values of the `openers` settings."""

    side: str = "usual"
    later_bags: bool = True
    deal: str = "buildable"
    outline: str = "fading"

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "DrillOptions":
        return cls(*(settings[name] for name in cls._fields))

    def shaped(self, opener: Opener, seed: int) -> Opener:
        """Return the opener on the chosen side, and with the chosen bags."""
        is_mirrored = {"usual": False, "mirrored": True}.get(self.side, seed % 2 == 1)
        opener = opener.mirror() if is_mirrored else opener
        return opener if self.later_bags else opener.first_bag()

    def outline_strength(self, log: Log, key: str) -> float:
        fixed = _OUTLINES[self.outline]
        return outline_strength(log.outcomes, key) if fixed is None else fixed


def with_mirrors(openers: Sequence[Opener]) -> list[Opener]:
    return [each for opener in openers for each in (opener, opener.mirror())]


class OpenerDrill(Drill):
    """An opener drill deals bags that build an opener, and repeats failed openers sooner."""

    def __init__(
        self, log: Log, openers: Sequence[Opener], options: DrillOptions, variant: int | None = None
    ) -> None:
        """An opener's variants and mirror images share its key. `variant` is the one to deal for."""
        super().__init__(log)
        self._openers = {opener.key: opener for opener in openers}
        self._options, self._variant = options, variant

    def deal(self) -> TaskSteps[Exercise | None]:
        key, seed = most_due(self._log.outcomes, list(self._openers)), fresh_seed()
        opener, outline = (
            self._options.shaped(self._openers[key], seed),
            self._options.outline_strength(self._log, key),
        )
        return single_job(partial(buildable_drill, opener, seed, outline, self._variant))


class AnyBagDrill(Drill):
    """An any-bag drill lets the player choose an opener that fits the bag, so it logs under its own key."""

    def __init__(self, log: Log, openers: Sequence[Opener], options: DrillOptions) -> None:
        """One of `openers` is outlined if it fits. The known openers are accepted too."""
        super().__init__(log)
        self._openers, self._options = openers, options

    def deal(self) -> TaskSteps[Exercise | None]:
        seed, accepted = fresh_seed(), [*with_mirrors(self._openers), *openers_and_mirrors()]
        wanted = self._options.shaped(self._openers[seed // 2 % len(self._openers)], seed)
        outline = self._options.outline_strength(self._log, ANY_BAG_KEY)
        return single_job(partial(any_bag_drill, wanted, accepted, seed, outline))


class MissedBags(Drill):
    """This course deals again the bags of real games in which the player missed an opener."""

    def __init__(
        self, log: Log, misses: Sequence[Miss], openers: Sequence[Opener], options: DrillOptions
    ) -> None:
        super().__init__(log)
        self._misses, self._openers, self._options = misses, openers, options
        self._dealt = 0

    def deal(self) -> TaskSteps[Exercise | None]:
        exercise: Exercise | None = None
        while not exercise and self._dealt < len(self._misses):
            self._dealt += 1
            exercise = yield self._job_for(self._misses[self._dealt - 1])
        return exercise

    def _job_for(self, miss: Miss) -> partial[Exercise | None]:
        if broken := [each for each in self._openers if each.name == miss.broken]:
            openers, title, key = broken, broken[0].title, broken[0].key
            instruction = tr(
                "In your game, piece {number} broke this opener. Here are the same pieces.", number=miss.piece
            )
        else:
            openers, title, key = (
                [each.first_bag() for each in self._openers],
                tr("From your games"),
                ANY_BAG_KEY,
            )
            instruction = tr("You had these pieces in a game. Build an opener of your repertoire with them.")
        outline = self._options.outline_strength(self._log, key)
        return partial(exercise_for, miss.key, title, instruction, with_mirrors(openers), miss.deal, outline)

    @property
    def standing(self) -> str:
        return tr("{index} of {count}", index=self._dealt, count=len(self._misses))

    @property
    def closing_text(self) -> str:
        return tr("A bag comes back until you build it at the first try.")
