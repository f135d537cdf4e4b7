"""Which assists a game has."""

from tetris.engine.buttons import Button
from tetris.engine.text.words import tr
from tetris.game.mechanics.focus import Focus
from tetris.play.session import Session
from tetris.profile.settings.settings import Settings
from tetris.scenes.play.assists.assist import Assist
from tetris.scenes.play.assists.focus_prompt import FocusPrompt
from tetris.scenes.play.assists.pointer_play import PointerPlay
from tetris.scenes.play.assists.suggestion import STRENGTH, Suggestion
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import key_labels
from tetris.ui.views.game_view import GameView
from tetris.ui.views.level_view import LevelView


def assists_for(shell: Shell, settings: Settings, session: Session, view: GameView) -> list[Assist]:
    """Return the assists of a game, in the order in which they are drawn."""
    if not isinstance(view, LevelView):
        return []
    suggests, points = (bool(session.setup.options.get(name)) for name in ("suggest", "pointer"))

    def key_for(button: Button) -> str:
        keys = key_labels(shell.keys.printed_keymap("blocks")[button.value])
        return tr("Click") if points else next(iter(keys), "-")

    assists: list[Assist] = []
    suggestion = Suggestion(view, shell.bots.search_adviser(STRENGTH), key_for) if suggests else None
    if suggestion:
        assists.append(suggestion)
    if points:
        assists.append(PointerPlay(session, view, suggestion))
    if view.level.find(Focus):
        assists.append(prompt := FocusPrompt(view, settings, key_for, suggests))
        session.listeners.append(prompt.listen)
    return assists
