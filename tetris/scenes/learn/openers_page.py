"""Learn's tab of openers."""

from collections.abc import Sequence
from functools import partial

from tetris.bot.api import Opener, openers
from tetris.engine.text.words import tr
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.learn.course_page import EMBLEMS, CourseEntry, CoursePage
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course, FumenDrill, OpenerDrill
from tetris.training.exercises.openers import buildable_drill
from tetris.training.exercises.progress import Log, mastery
from tetris.ui.widgets.tabs import Tab

_OUTLINES = {"fading": None, "always": 1.0, "never": 0.0}


class OpenersPage(CoursePage):
    """The openers page lists the opener drills."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, log: Log) -> None:
        super().__init__(shell, Tab(tr("Openers"), "t-spin-doubles"))
        self._settings, self._host, self._log = settings, host, log

    def make_entries(self) -> list[CourseEntry]:
        rows = partial(setting_rows, self._shell, self._settings, "openers")
        every = list(openers().values())
        mixed = tr("Those that you miss come back sooner, and those that you know lose their outline.")
        pasted = tr("Copy a fumen, and start. The target is the pieces of its pages, or its coloured cells.")
        return [
            self.entry(
                tr("All twelve"),
                tr("The ones that you miss come back sooner."),
                "8",
                mixed,
                partial(self._drill, every),
                rows=rows,
            ),
            *(
                self.entry(
                    opener.title,
                    opener.about,
                    EMBLEMS[index % len(EMBLEMS)],
                    opener.about,
                    partial(self._drill, [opener]),
                    badge=_mastery_label(mastery(self._log.outcomes, opener.key)),
                    rows=rows,
                    example=partial(buildable_drill, opener, 1, 1),
                )
                for index, opener in enumerate(every)
            ),
            self.entry(
                tr("Your fumen"), tr("Any set-up, from the clipboard."), "X", pasted, self._fumen_drill
            ),
        ]

    def _drill(self, chosen: Sequence[Opener]) -> Course:
        options = self._settings["openers"]
        sides = {"usual": chosen, "mirrored": [each.mirror() for each in chosen]}
        forms = sides.get(options["side"]) or [*sides["usual"], *sides["mirrored"]]
        forms = [each if options["later_bags"] else each.first_bag() for each in forms]
        return OpenerDrill(self._log, forms, options["deal"] == "any", _OUTLINES[options["outline"]])

    def _fumen_drill(self) -> Course:
        return FumenDrill(self._log, self._host.clipboard())


def _mastery_label(level: int) -> str:
    return ("", tr("Begun"), tr("Begun"), tr("Nearly"), tr("Known"), tr("Known"))[level]
