"""The viewer's More menu."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from tetris.engine.text.numbers import clock
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.catalog import BATTLE, MODES
from tetris.game.modes.coop import COOP
from tetris.game.modes.imported import ImportedMode
from tetris.game.modes.setup import Setup
from tetris.play.playback import Playback
from tetris.play.positions import suits_fumen, whole_position
from tetris.profile.disk import unused_path
from tetris.profile.disk_writer import reason_for
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.play.practice.fumen_book import copy_fumen
from tetris.scenes.records.review.analysis.opening import open_analysis
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.review.aims import aim_of
from tetris.training.review.placements import Moment
from tetris.training.review.tracking import reviewed_seats

_SHORT_GIF_SECONDS = 10
_LONGEST_GIF_SECONDS = 300


@dataclass
class MomentTools:
    """These tools send a moment of a replay to analysis, Practice, the clipboard, a GIF or a race."""

    shell: Shell
    settings: Settings
    host: Host
    playback: Playback
    folder: Path
    notice_queue: NoticeQueue

    def offer(self, player: int, others: Mapping[str, Callable[[], object]]) -> None:
        """Open the menu, with the viewer's own entries at its end."""
        playback, game = self.playback, self.playback.game
        length, span = playback.length, round(_SHORT_GIF_SECONDS * game.tick_rate)
        start = max(0, min(game.tick - span // 2, length - span))
        tools: dict[str, Callable[[], object]] = {}
        if span < length:
            tools[tr("Save {seconds} s around here as a GIF", seconds=_SHORT_GIF_SECONDS)] = partial(
                self._save_gif, start, start + span
            )
        if length <= _LONGEST_GIF_SECONDS * game.tick_rate:
            tools[tr("Save it all as a GIF")] = partial(self._save_gif, 0, length)
        if game.levels and suits_fumen(level := game.levels[player]):
            tools = {
                tr("Open in Practice"): partial(self._practise, level),
                tr("Copy as a fumen"): partial(copy_fumen, self.shell, self.host, level),
            } | tools
        if aim_of(playback.setup) and player in reviewed_seats(playback.setup):
            tools = {tr("Analysis board"): partial(self._analyse, player)} | tools
        # The players of a battle have to join first, and no seed of ours deals an imported game's pieces.
        if playback.setup.mode not in (BATTLE, COOP) and not isinstance(playback.setup.mode, ImportedMode):
            tools[tr("Race it, on the same pieces")] = partial(self.shell.go.race, playback.replay)
        answers = [answer(self.shell, label, run) for label, run in {**tools, **others}.items()]
        time = clock(game.tick / game.tick_rate, 2)
        lines = [tr("{title}, at {time}.", title=playback.setup.mode.title, time=time)]
        self.shell.scenes.push(QuestionScene(self.shell, tr("This moment"), lines, answers))

    def _practise(self, level: Level) -> None:
        practice, rules = MODES["practice"], level.rules
        played_by = {
            "rotation": rules.rotation.name,
            "spins": rules.spins.name,
            "attack_table": rules.attack.name,
        }
        same = {
            each.name: played_by[each.name]
            for each in practice.options
            if each.allows(played_by.get(each.name))
        }
        options = {**self.settings.options_for(practice), **same}
        self.shell.go.play(Setup.checked(practice, options=options, opening=whole_position(level)))

    def _analyse(self, seat: int) -> None:
        moment = Moment(self.playback.game.tick, self.playback.position)
        open_analysis(self.shell, self.settings, self.host, self.playback.replay, seat, moment)

    def _save_gif(self, start: int, end: int) -> None:
        path = unused_path(
            self.folder / f"{datetime.now():%Y%m%d-%H%M%S}-{self.playback.setup.mode.name}.gif"
        )
        self.shell.notices.flash(tr("The GIF is being drawn. Go on as you like, but keep the game open."))
        job = self.host.save_gif(self.playback.replay, start, end, self.shell.scenery.choices, path)
        job.add_done_callback(partial(self._report, path))

    def _report(self, path: Path, job: "Future[None]") -> None:
        error = None if job.cancelled() else job.exception()
        message = tr("The GIF is saved as {path}", path=path)
        if isinstance(error, Exception):
            message = tr("The GIF is not saved: {reason}.", reason=reason_for(error))
        self.notice_queue.waiting.append(message)
