"""The scene that follows a game on this computer."""

from collections.abc import Callable, Mapping, Sequence

from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, tr
from tetris.game.versus.match import Match
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Role
from tetris.profile.progress.medals import MEDAL_TITLES, MedalStanding, has_medals, standing_of
from tetris.profile.progress.streaks import Streaks
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScene
from tetris.scenes.play.play import PlayScene
from tetris.scenes.play.results.details import draw_details
from tetris.scenes.play.results.ending import INPUT_GUARD_SECONDS, EndingScene
from tetris.scenes.play.results.showcase import REMARK_HEIGHT, Showcase, draw_remark
from tetris.scenes.services.shell import Shell
from tetris.training.review.aims import aim_of
from tetris.ui.text.record_text import gain_text
from tetris.ui.views.catalog import skin_for
from tetris.ui.views.podium import draw_placings
from tetris.ui.widgets.items import Item, MainAction, PushButton


class ResultsScene(EndingScene):
    """The results scene shows a game's result and what it earned, or a match's players. Details are
    a press away.
    """

    def __init__(
        self, shell: Shell, archive: Archive, played: PlayScene, suggestions: Mapping[str, Callable[[], None]]
    ) -> None:
        """The game's recording must be finished. `suggestions` are offered beside Play again."""
        self._archive, self._played, self._suggestions = archive, played, suggestions
        self._recording, self._mode, self._summary = played.recording, played.mode, played.view.summary()
        records = archive.records
        self._record = record = records.by_file[self._recording.path.name]
        note = self._mode.title_for(played.session.setup.options)
        if record.day:
            note = joined(
                " · ",
                [note, tr("Today’s game"), tr("Streak {days}", days=Streaks.of(archive).current(record.day))],
            )
        super().__init__(shell, self._summary.headline, note, played.view.mood.place)
        self._place = records.place(record)
        best = next((each for each in records.top(record.table) if each.file != record.file), None)
        self._remark = self._remark_on(record, best)
        self._standing, self._medal_title = self._medal_of(record, best)
        self.shows_details = False
        level = played.game.levels[0] if played.game.levels else None
        # A loss without a single line has its place in the table, but is no achievement.
        is_final = level and (level.over or played.seats.joined)
        is_blank = is_final and not (played.game.won or record.closing.lines or self._medal_title)
        place = None if is_blank else self._place
        is_pleased = place == 1 or self._medal_title or played.game.won
        self._showcase = Showcase(
            self._summary,
            level,
            skin_for(self._mode, level) if level else "",
            place,
            self._standing,
            self._medal_title,
            "win" if is_pleased else "calm" if self._place or not played.game.over else "lose",
        )
        if (place == 1 and best) or self._medal_title or self._is_won_here():
            self.celebrate()

    def _is_won_here(self) -> bool:
        """Say whether anyone at this screen has won a match."""
        game, placings = self._played.game, self._summary.placings
        if not placings or not isinstance(game, Match):
            return False
        people = self._mode.local_seats(self._played.session.setup.options)
        return any(game.are_allies(seat, game.winner) for seat in people)

    def _remark_on(self, record: Record, best: Record | None) -> str:
        if record.closing.ranked:
            return gain_text(record, best) if best else tr("Your first result here")
        if self._played.race:
            return self._played.race.verdict
        if record.role is Role.RETRIED:
            return tr("A retry is practice, and never counts as a result.")
        return self._why_unranked() if self._mode.ranking.has_table else ""

    def _medal_of(self, record: Record, earlier_best: Record | None) -> tuple[MedalStanding | None, str]:
        if not has_medals(record.table) or not self._recording.header.get("rankable"):
            return None, ""
        if earlier_best and not record.closing.ranked:  # "No medal" would read as if one were lost.
            return standing_of(earlier_best), ""
        standing = standing_of(record)
        if standing.medal > (standing_of(earlier_best).medal if earlier_best else 0):
            return standing, tr("New medal: {medal}", medal=MEDAL_TITLES[standing.medal])
        return standing, ""

    def _why_unranked(self) -> str:
        ranking, options = self._mode.ranking, self._played.session.setup.options
        if reason := self._mode.why_unranked(options):
            return reason
        if self._mode.is_watched(options):
            return tr("This game counts only for the profiles that played it.")
        if self._recording.header.get("chosen_seed"):
            return tr("These pieces were known beforehand, so it is kept apart from the top ten.")
        if not self._recording.header.get("rankable"):
            return tr("Unranked: it did not start afresh.")
        return ranking.unranked_reason

    # The menu

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        again = tr("Rematch") if self._summary.placings else tr("Play again")
        again = tr("Play it again, unranked") if self._record.day else again
        large = [MainAction(again, self._played.play_again).described(icon="replay")]
        large += [PushButton(label, run) for label, run in self._suggestions.items()]
        small = [
            PushButton(tr("Result") if self.shows_details else tr("Details"), self._toggle_details).described(
                icon="bars"
            ),
            PushButton(
                tr("Watch replay"), lambda: self.shell.go.watch(lambda: self._recording.replay)
            ).described(icon="play"),
        ]
        if aim_of(self._played.session.setup) is not None:
            small.append(PushButton(tr("Review"), self._review).described(icon="chart"))
        if self._place and not self._played.seats.joined:  # People from the lobby have their names.
            label = tr("Change name") if self._record.closing.name else tr("Enter name")
            small.append(PushButton(label, self._enter_name).described(icon="person"))
        return large, [*small, PushButton(tr("Back"), self.back)]

    def _review(self) -> None:
        self.shell.go.review(lambda: self._recording.replay)

    def _toggle_details(self) -> None:
        self.shows_details = not self.shows_details

    def _enter_name(self) -> None:
        self.shell.scenes.push(
            TextEntryScene(self.shell, NAME_PROMPT, self._record.closing.name, self._rename)
        )

    def _rename(self, name: str) -> None:
        self._record = self._archive.rename(self._recording, self._played.game, name)
        self.menu.focus(0)

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key != "space" and self._is_still_playing(event):
            self._guarded_until = self.age + INPUT_GUARD_SECONDS
        else:
            super().handle(event)

    def _is_still_playing(self, event: KeyDown) -> bool:
        """Detect repeated hard drops. A key such as Enter selects only after the player stops pressing it."""
        return self._played.seats.button_for(event) is Button.HARD_DROP and self.age < self._guarded_until

    def _needs_guard(self, event: Input) -> bool:
        if isinstance(event, KeyDown) and self.shell.keys.action("system", event.key) == "restart":
            return len(self._played.seats.people) > 1  # With two players, it may be a stray press.
        return super()._needs_guard(event)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._played.play_again()

    # Drawing

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        if self.shows_details:
            draw_details(canvas, box, self._summary, clock(self._record.totals.seconds))
        elif self._summary.placings:
            players, remark = box.split_bottom(REMARK_HEIGHT + 4 if self._remark else 0)
            draw_placings(canvas, players, self._summary.placings, self.age, self._summary.boss)
            draw_remark(canvas, remark.inset(0, 2), self._remark)
        else:
            name = self._record.closing.name if self._place else ""
            self._showcase.draw(canvas, box, joined(" · ", [name, self._remark]), self.age)
