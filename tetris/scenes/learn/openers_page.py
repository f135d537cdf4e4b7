"""Learn's tab of openers."""

from collections.abc import Callable, Sequence
from functools import partial

from tetris.bot.api import Opener
from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, number, tr, tr_as, tr_count
from tetris.game.rules.options import Option, switch
from tetris.profile.repertoire.survey import RepertoireSurvey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.diagram import Diagram
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.learn.course_page import EMBLEMS, CourseEntry, CoursePage
from tetris.scenes.learn.coverage_chart import draw_coverage, share_text
from tetris.scenes.learn.opener_editor import OpenerEditor
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise
from tetris.training.exercises.progress import grouped_by_key, mastery
from tetris.training.repertoire.dealing import buildable_drill
from tetris.training.repertoire.drills import AnyBagDrill, DrillOptions, MissedBags, OpenerDrill
from tetris.ui.widgets.items import Action, Choice, Item, Link, Toggle
from tetris.ui.widgets.tabs import Tab

_FIRST_OPENER_ROW = 2
_CHOSEN = switch("chosen", tr("In my repertoire"), False)


class OpenersPage(CoursePage):
    """The openers page lists the repertoire's drills, every opener, and a way to save another."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, survey: RepertoireSurvey) -> None:
        super().__init__(shell, Tab(tr("Openers"), "t-spin-doubles"))
        self._settings, self._host, self._survey = settings, host, survey
        self._repertoire, self._log = survey.repertoire, survey.repertoire.log
        self._editor = OpenerEditor(shell, host, survey.repertoire, self._focus_opener)
        self._openers: list[Opener] = []
        self._variants: dict[str, int] = {}
        """This holds the number of each opener's chosen variant. 0 stands for any."""
        self._labelled_at = -1
        self._example_of: tuple[Opener, int] | None = None
        self._example: BackgroundTask[Exercise] | None = None

    # The list

    def make_entries(self) -> list[CourseEntry]:
        self._openers = self._repertoire.available
        entries = [
            self.entry(
                tr("Your repertoire"),
                tr("The ones that you miss come back sooner."),
                "8",
                "",
                lambda: self._drill(self._repertoire.chosen),
                icon="t-spin-doubles",
                rows=lambda: [self._options_row()],
            ),
            self.entry(
                tr("From your games"),
                tr("The very bags in which you missed an opener."),
                "Z",
                "",
                self._missed_bags,
                icon="replay",
            ),
            *map(self._opener_entry, range(len(self._openers)), self._openers),
            CourseEntry(
                tr("Save an opener"),
                tr("Any set-up, from the clipboard."),
                "X",
                tr(
                    "Copy a fumen, and start. Each page with coloured pieces becomes a variant or, "
                    "if it is drawn on the board that another leaves, a continuation."
                ),
                self._editor.create,
            ),
        ]
        self._label(entries)
        return entries

    def _opener_entry(self, index: int, opener: Opener) -> CourseEntry:
        emblem, rows = EMBLEMS[index % len(EMBLEMS)], partial(self._opener_rows, opener)
        return self.entry(opener.title, opener.about, emblem, "", partial(self._drill, [opener]), rows=rows)

    def _opener_rows(self, opener: Opener) -> list[Item]:
        name, count = opener.name, len(opener.variants)

        def label(variant: int) -> str:
            return (
                tr("{index} of {count}", index=variant, count=count) if variant else tr_as("variant", "Any")
            )

        rows: list[Item] = [
            Toggle(_CHOSEN, lambda: opener in self._repertoire.chosen, partial(self._choose, name))
        ]
        if count > 1:
            variants = Option("variant", tr("Variant"), range(count + 1), 0, label)
            rows.append(
                Choice(variants, partial(self._variant_of, opener), partial(self._variants.__setitem__, name))
            )
        if name in self._repertoire.own:
            rows.append(Link(tr("Change or delete"), partial(self._editor.open, name)))
        return [*rows, self._options_row()]

    def _options_row(self) -> Item:
        def open_options() -> None:
            rows = [*setting_rows(self._shell, self._settings, "openers"), Action(tr("Back"), scenes.pop)]
            scenes.push(QuestionScene(self._shell, tr("Drill options"), [], rows))

        scenes = self._shell.scenes
        return Link(tr("Drill options"), open_options)

    def _variant_of(self, opener: Opener) -> int:
        return min(self._variants.get(opener.name, 0), len(opener.variants))

    def _choose(self, name: str, chosen: bool) -> None:
        self._repertoire.choose(name, chosen)
        self._survey.refresh()
        self._label(self._entries)

    def refresh(self) -> None:
        self._survey.refresh()
        super().refresh()
        self.list.focus(min(self.list.index, len(self._entries) - 1))

    def _focus_opener(self, name: str) -> None:
        self.refresh()
        names = [each.name for each in self._openers]
        self.list.focus(_FIRST_OPENER_ROW + names.index(name) if name in names else 0)
        self.menu = self.list

    # What the survey has found

    def _label(self, entries: Sequence[CourseEntry]) -> None:
        """Bring the badges and the cards' texts up to date, without moving the focus."""
        whole, games, *of_openers, _ = entries
        coverage, chosen, misses = self._survey.coverage, self._repertoire.chosen, self._survey.misses
        whole.badge = share_text(coverage.count) if coverage else ""
        games.badge, games.text = number(len(misses)) if misses else "", self._games_text()
        tries = grouped_by_key(self._log.outcomes)
        for entry, opener in zip(of_openers, self._openers, strict=True):
            level = _mastery_label(mastery(tries[opener.key], opener.key))
            entry.badge = (level or tr_as("in the repertoire", "Chosen")) if opener in chosen else ""
            entry.text = joined(" ", [opener.about, self._coverage_text(opener)])

    def _coverage_text(self, opener: Opener) -> str:
        coverage = self._survey.coverage
        if not coverage or not opener.starts_a_game:
            return ""
        return tr("It fits {share} of first bags.", share=share_text(coverage.count_of(opener.name)))

    def _games_text(self) -> str:
        misses, parts = self._survey.misses, []
        if broken := sum(bool(each.broken) for each in misses):
            parts.append(tr_count("You broke {count} opener.", "You broke {count} openers.", broken))
        if unused := len(misses) - broken:
            parts.append(
                tr_count(
                    "{count} unused bag could have built an opener.",
                    "{count} unused bags could have built an opener.",
                    unused,
                )
            )
        if not self._survey.is_done:
            parts.append(filled("{}...", tr("Reading your latest games")))
        return joined(" ", parts or [tr("Your latest games have no missed opener of your repertoire.")])

    # Drills

    def _drill(self, openers: Sequence[Opener]) -> Course:
        if not openers:
            raise ValueError(tr("put an opener in your repertoire first"))
        options = DrillOptions.of(self._settings["openers"])
        if options.deal == "any":
            return AnyBagDrill(self._log, openers, options)
        variant = self._variant_of(openers[0]) if self._focused_opener else 0
        return OpenerDrill(self._log, openers, options, variant - 1 if variant else None)

    def _missed_bags(self) -> Course:
        if not (misses := self._survey.misses):
            raise ValueError(tr("no missed opener has been found"))
        return MissedBags(
            self._log, misses, self._repertoire.chosen, DrillOptions.of(self._settings["openers"])
        )

    # The card

    @property
    def _focused_opener(self) -> Opener | None:
        index = self.list.index - _FIRST_OPENER_ROW
        return self._openers[index] if 0 <= index < len(self._openers) else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._survey.update()
        if self._entries and self._labelled_at != self._survey.changes:
            self._labelled_at = self._survey.changes
            self._label(self._entries)
        if opener := self._focused_opener:
            self._show_example(opener)

    def _show_example(self, opener: Opener) -> None:
        """An example takes a search, so the card has no diagram until the worker has made it."""
        wanted = (
            DrillOptions.of(self._settings["openers"]).shaped(opener, 0),
            max(0, self._variant_of(opener) - 1),
        )
        if wanted != self._example_of:
            if self._example:
                self._example.cancel()
            job: Callable[[], Exercise] = partial(buildable_drill, wanted[0], 1, 1, wanted[1])
            self._example_of, self.diagram = wanted, None
            self._example = BackgroundTask(single_job(job), self._host.submit)
        if self._example and not self.diagram:
            self._example.update()
            if exercise := self._example.result:
                self.diagram = Diagram(exercise, not self._shell.scenery.choices.reduced_motion)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        if self.list.index == 0:
            draw_coverage(canvas, box, self._survey.coverage, self._openers, self._repertoire.chosen)
        elif self.diagram or not self._focused_opener or (self._example and self._example.failure):
            super().draw_card(canvas, box)
        else:  # The text keeps its place while the diagram is awaited.
            super().draw_card(canvas, box.split_top(84)[0])


def _mastery_label(level: int) -> str:
    return ("", tr("Begun"), tr("Begun"), tr("Nearly"), tr("Known"), tr("Known"))[level]
