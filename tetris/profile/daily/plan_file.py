"""The file suggestion.json, which holds the latest day's plan of training and how much of it is done.

It is a JSON object with a `version` and a `DailyPlan`. Results are kept in the training log, so replacing a
damaged plan loses only that day's progress.
"""

from pathlib import Path
from typing import Literal

import msgspec

from tetris.profile.autosaved_text import AutosavedText
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.json_files import decoded
from tetris.training.daily.plan import DailyPlan


class _StoredPlan(msgspec.Struct):
    """A stored plan is the whole of the file."""

    version: Literal[1]
    plan: DailyPlan


def read_plan(text: str) -> DailyPlan | None:
    """Return None if the text is damaged or from a later version. A new plan is then chosen."""
    stored = decoded(text, msgspec.json.Decoder(_StoredPlan))
    return stored.plan if stored else None


class PlanFile:
    """A plan file keeps one plan, and saves it in the background."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._text = AutosavedText(path, writer)
        self.plan = read_plan(self._text.read())

    def keep(self, plan: DailyPlan) -> None:
        self.plan = plan
        self._text.keep(msgspec.json.encode(_StoredPlan(1, plan)).decode())
