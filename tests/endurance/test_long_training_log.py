"""Work on many openers must not go through the whole training log once for each of them."""

from datetime import date

import pytest

from tetris.bot.api import openers
from tetris.training.exercises.progress import TrainingResult, most_due
from tetris.training.repertoire.needs import opener_needs

KEYS = [opener.key for opener in openers().values()]


class CountedResult(TrainingResult):
    """This result counts how often its key is looked at."""

    looks = 0

    @property
    def key(self):
        self.looks += 1
        return self[0]


def looks_at_a_result(work):
    results = [CountedResult(key, True) for key in KEYS]
    work(results)
    return max(each.looks for each in results)


@pytest.mark.parametrize(
    "work",
    [
        lambda results: most_due(results, KEYS),
        lambda results: opener_needs(openers().values(), results, date.max),
    ],
    ids=["most_due", "opener_needs"],
)
def test_each_result_is_looked_at_only_a_few_times(work):
    assert looks_at_a_result(work) <= 4 < len(KEYS)
