"""The analysis board: step through a game, and look at the engine's lines."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown, PointerMoved, Scrolled
from tetris.engine.text.words import tr
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.records.review.analysis.choices import LineChoice, choices_in
from tetris.scenes.records.review.analysis.layout import INFO
from tetris.scenes.records.review.analysis.own_move import OwnMoveScene
from tetris.scenes.records.review.analysis.play_on import PlayOnScene
from tetris.scenes.records.review.analysis.position_view import PositionView
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.analysis.evaluations import Evaluations
from tetris.training.analysis.positions import RecordedGame
from tetris.training.analysis.study import Study
from tetris.training.review.placements import Moment

_SECONDS_A_MOVE = 0.6
_PIECES_A_PAGE = 10
_ARROWS = {
    "left": ("←", Box(INFO.x + 12, INFO.y + 54, 34, 36)),
    "right": ("→", Box(INFO.right - 46, INFO.y + 54, 34, 36)),
}


class AnalysisScene(WholeStageScene):
    """The analysis scene shows the engine's best lines at any piece, and leads to the ways to try others."""

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        host: Host,
        games: Sequence[RecordedGame],
        game: RecordedGame,
        moment: Moment,
    ) -> None:
        """`games` has one for each reviewed player. The board opens on `game`."""
        super().__init__(shell)
        self._settings, self._host, self._games = settings, host, games
        self._open(game, moment)

    def _open(self, game: RecordedGame, moment: Moment) -> None:
        self.study = Study(game, game.index_at(moment))
        self.evaluations = Evaluations(self.study, self._host.submit)
        self._show_position()

    def _show_position(self) -> None:
        self._view = PositionView(self.study, self.evaluations, self.shell.audio.play)
        self._selection, self._since_change = 0, 0.0

    @property
    def selected(self) -> LineChoice | None:
        choices = [] if self.study.line else choices_in(self.study, self.evaluations)
        return choices[self._selection % len(choices)] if choices else None

    # Actions

    def act(self, action: str) -> None:
        study = self.study
        was_playing, study.line = bool(study.line), []
        match action:
            case "back" if study.position.is_real:
                self.back()
            case "back":
                study.leave_variation()
            case "left":
                study.step_back()
            case "right" if study.position.is_real:
                study.go_to(study.position.index + 1)
            case "right" if self.selected:
                study.play_line(self.selected.moves[:1])
            case "page_up" | "page_down":
                study.go_to(study.position.index + _PIECES_A_PAGE * (1 if action == "page_down" else -1))
            case "up" | "down":
                self._selection += 1 if action == "down" else -1
            case "select" if self.selected and not was_playing:
                study.play_line(self.selected.moves)
            case "edit" if not study.position.level.over:
                self.shell.scenes.push(OwnMoveScene(self.shell, self._settings, study, self.evaluations))
            case "review" if not study.position.level.over:
                self.shell.scenes.push(PlayOnScene(self.shell, self._settings, study.game, study.position))
            case "take_over" if len(self._games) > 1:
                self._switch_player()
        if self._view.position is not self.study.position:
            self._show_position()

    def _switch_player(self) -> None:
        self.evaluations.cancel()
        other = self._games[(self._games.index(self.study.game) + 1) % len(self._games)]
        self._open(other, self.study.real_move.placement.moment)

    def hints(self) -> list[Hint]:
        position = self.study.position
        labels = {"back": tr("Back") if position.is_real else tr("Back to the game")}
        if not position.level.over:
            labels["select"] = tr("Pause") if self.study.line else tr("Play the line")
            labels |= {"edit": tr("Try a move"), "review": tr("Play on")}
        if len(self._games) > 1:
            labels["take_over"] = tr("Other player")
        return [self.hint_for(action, label) for action, label in labels.items()]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and self.shell.keys.action("practice", event.key) == "undo":
            self.act("left")
        else:
            super().handle(event)

    def point(self, event: Input) -> None:
        if isinstance(event, Scrolled) and event.steps:
            self.act("right" if event.steps > 0 else "left")
        if not isinstance(event, PointerMoved | PointerDown):
            return
        clicked = [action for action, (_, box) in _ARROWS.items() if box.holds(event)]
        for index, choice in enumerate(choices_in(self.study, self.evaluations)):
            if choice.box.holds(event):
                self._selection, clicked = index, ["select"]
        if clicked and isinstance(event, PointerDown):
            self.act(clicked[0])

    # Scene

    def shown(self) -> None:
        super().shown()
        self._show_position()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._since_change += seconds
        if self.study.line and self._since_change >= _SECONDS_A_MOVE:
            self.study.play_line(self.study.line)
            self._show_position()
        self._view.level.update()
        self._view.well.update(seconds)
        self.evaluations.update()

    def closed(self) -> None:
        self.evaluations.cancel()

    def is_still(self, focused: bool) -> bool:
        return not self.study.line and not self.evaluations.is_busy and super().is_still(focused)

    def draw_content(self, canvas: Canvas) -> None:
        self._view.draw(canvas, tr("Analysis board"), self.selected)
        for arrow, box in _ARROWS.values():
            canvas.rectangle(*box, "panel", 0.7, radius=10)
            canvas.text(arrow, *box.center, 20, align="center")
