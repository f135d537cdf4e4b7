"""The Settings scene."""

from dataclasses import replace
from functools import partial

from tetris.engine.text.words import tr
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.match_rules import rules_row
from tetris.scenes.common.pages import Page, PagedScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.general import general_page
from tetris.scenes.settings.graphics import GraphicsPage
from tetris.scenes.settings.handling import HandlingPage
from tetris.scenes.settings.key_bindings import KeyBindings
from tetris.ui.widgets.items import Choice, Item
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab


class SettingsScene(PagedScene):
    """The settings scene shows the five pages of settings, and saves them when it closes."""

    def __init__(self, shell: Shell, settings: Settings, host: Host) -> None:
        self._settings = settings
        pages = [
            general_page(shell, settings, host),
            KeyBindings(shell, settings),
            HandlingPage(shell, settings),
            GraphicsPage(shell, settings, host),
            _game_page(shell, settings),
        ]
        super().__init__(shell, tr("Settings"), pages)

    def closed(self) -> None:
        self._settings.save()


def _game_page(shell: Shell, settings: Settings) -> Page:
    rows = partial(setting_rows, shell, settings)
    shown = tr("Shown beside the well as you play, in the modes that count them.")
    figures = [row.described(row.tip or shown, "bars") for row in rows("figures")]
    items = [*rows("restart"), *rows("race"), rules_row(settings), *_engine_rows(shell, settings), *figures]
    return Page(Tab(tr("Game"), "tetrises"), ListMenu(items, shell.audio.play))


def _engine_rows(shell: Shell, settings: Settings) -> list[Item]:
    if not settings["engines"]:
        return []
    names = replace(settings.schema["bot"]["engine"], choices=list(settings["engines"]), label=str)
    chosen = Choice(names, lambda: shell.bots.engine_name, partial(settings.set, "bot", "engine"))
    tip = tr("To play it, choose it under Vs CPU, or as the bots’ strength in a room.")
    return [chosen.described(tip), *setting_rows(shell, settings, "bot", "hints")]
