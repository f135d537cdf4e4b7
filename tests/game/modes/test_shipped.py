"""Every mode that we ship can be played to its end and, if it has a goal, won."""

from dataclasses import replace

import pytest

from tests.play.random_modes import mode_of
from tests.support import Recorder, rerun
from tetris import Button
from tetris.bot.bot_player import BotPlayer
from tetris.bot.search import Effort
from tetris.bot.stacker import Stacker
from tetris.bot.strengths import Strength
from tetris.engine.commands import SetHandling
from tetris.engine.resources import resource_path
from tetris.game.formats.replay import Press, encoded, opening_lines, parse_replay
from tetris.game.mechanics.finesse import Finesse
from tetris.game.modes.catalog import MODES, find_mode
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController, StackerController, WanderingController
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.ui.effects.sounds import silence
from tetris.ui.views.catalog import view_for

WITH_A_GOAL = [
    name for name, mode in MODES.items() if mode.definition and mode.blueprint_for(mode.defaults).goals
]
SEEDS = {"master": 4, "no-turns": 16}  # The stacker does not win every game of these.
SHORTENED = {
    "marathon": "goal = { lines = 20 }",
    "tetrises": "goal = { tetrises = 3 }",
    "cascade": "goal = { lines = 15 }",
    "pentominoes": "goal = { lines = 10 }",
    "fading": "goal = { lines = 15 }",
    "20g": "goal = { lines = 20 }",
    "big": "goal = { lines = 20 }",
    "drought": "goal = { lines = 15 }",
    "backfire": "goal = { attack = 15 }",
    "all-spin": "goal = { seconds = 40 }",
    "ultra": "goal = { seconds = 40 }",
    "hundred": "goal = { pieces = 30 }",
    "checkers": "goal = { garbage = 3 }",
    "dig": "goal = { garbage = 8 }",
}
"""These take long to play, so they are played to a nearer goal of the same kind."""


class Faultless:
    """Takes the stacker's place for each piece by the fewest keys."""

    def __init__(self, level):
        self.level, self.stacker = level, Stacker(0, 0)

    def start(self):
        return [SetHandling({"das_ms": 0, "arr_ms": 0})]

    def poll(self):
        level, options = self.level, []
        for state, form in enumerate(level.piece.shape.forms):
            for x in range(-form.left, 10 - form.right):
                placed = level.piece.copy(level.board)
                placed.place(placed.shape, state, x, level.board.landing(form, x, 30))
                keys = level.find(Finesse).table.fewest(placed.shape, form, x)
                options.append((self.stacker.worth(level, placed), keys))
        actions = []
        for button, to_wall in [*max(options, key=lambda option: option[0])[1], (Button.HARD_DROP, False)]:
            handling = SetHandling({"das_ms": 0 if to_wall else 200})
            actions += [handling, Press(True, 0, button), Press(False, 0, button)]
        return actions


class Hasty(Stacker):
    """Weighs the hold for one piece in four, since that doubles the time that a piece takes."""

    def may_hold(self, level):
        return level.tally.pieces % 4 == 0 and super().may_hold(level)


class Careless:
    def __init__(self, game):
        self.game = game

    def start(self):
        return []

    def poll(self):
        drop = Button.HARD_DROP if Button.HARD_DROP in self.game.buttons else Button.DOWN
        return [Press(False, 0, drop), Press(True, 0, drop)] if self.game.tick % 8 == 0 else []


def winner(name, game):
    if name == "faultless":
        return Faultless(game)
    if name in ("tetrises", "backfire"):
        return BotController(
            0, game, BotPlayer(Strength(1, 1, Effort(1500, 4) if name == "tetrises" else Effort(130, 2)), 1)
        )
    against_the_clock = game.blueprint.goals[0].measure.key == "seconds"
    stacker = Stacker if name in SEEDS else Hasty
    return StackerController(0, game, stacker(100 if against_the_clock else 1, 1))


def played(mode, player, seed=1, most_pieces=None):
    """It is shown as it goes, and its replay must end in the same state."""
    setup = Setup.checked(mode, seed)
    game = setup.start()
    session = Session(setup, game, [player(game)], Transcript(header_for(setup, rankable=True)))
    view = view_for(game, setup, silence)
    session.listeners.append(view.listen)
    session.start()
    while not game.over and game.result().pieces != most_pieces:
        session.step()
        if game.tick % 200 == 0:
            view.update(1)
            view.draw(Recorder())
    session.transcript.finish(game, "", ranked=True)
    text = encoded(opening_lines(session.transcript.header) + session.transcript.lines).decode()
    assert rerun(parse_replay(text)).game.state() == game.state()
    return game, view.summary()


def test_there_are_thirty_and_no_two_play_alike():
    alike = [
        (a, b)
        for a in MODES
        for b in MODES
        if a < b and MODES[a].definition and MODES[b].definition and same_game(a, b)
    ]
    assert (len(MODES) >= 30, alike) == (True, [])


def same_game(a, b):
    first, second = (
        replace(MODES[name].blueprint_for(MODES[name].defaults), name="", goals=()) for name in (a, b)
    )
    return (
        first == second
        and MODES[a].ranking.measure is MODES[b].ranking.measure
        and MODES[a].layout is MODES[b].layout
    )


@pytest.mark.parametrize("path", sorted(resource_path("modes").iterdir()), ids=lambda path: path.stem)
def test_each_file_is_in_the_catalog_and_loads_as_a_players_would(path):
    assert find_mode(path) == MODES[path.stem]


# What cannot be seen makes no difference to the stacker, so one such mode stands for all three.
@pytest.mark.parametrize("name", [name for name in WITH_A_GOAL if name not in ("blind", "invisible")])
def test_a_mode_with_a_goal_can_be_won(name):
    mode = mode_of(f'name = "Short"\nbased_on = "{name}"\n{SHORTENED[name]}') if name in SHORTENED else name
    game, summary = played(mode, lambda game: winner(name, game), SEEDS.get(name, 1))
    assert (game.won, MODES[name].ranking.qualifies(game.result()) or name == "all-spin") == (True, True)
    assert summary.headline in ("Complete", "Time's up")


@pytest.mark.parametrize("name", [name for name in MODES if name not in ("zen", "practice")])
def test_careless_play_ends_a_game(name):
    game, summary = played(name, (lambda game: WanderingController(1)) if name == "maze" else Careless)
    assert (game.over, game.won) == (True, False)
    assert summary.headline not in ("Game ended", "Complete")


def test_zen_has_no_end_however_careless_the_play():
    game, summary = played("zen", Careless, most_pieces=300)
    assert (game.over, len(game.board.rows), summary.headline) == (False, 14, "Game ended")


def test_practice_has_no_end_either():
    game, _ = played("practice", lambda game: StackerController(0, game, Stacker(1, 1)), most_pieces=30)
    assert (game.over, game.tally.lines > 5) == (False, True)


@pytest.mark.parametrize("name", [name for name, mode in MODES.items() if mode.ranking.has_table])
def test_every_ranked_mode_has_four_medals(name):
    assert len(MODES[name].medals) == 4
