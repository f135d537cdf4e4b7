"""The bosses as characters: who they are, and what they say."""

from functools import cache, lru_cache

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.stage import StageMode
from tetris.game.modes.worlds import World
from tetris.ui.widgets.basics import centered_paragraph

GREETINGS = {
    2: tr("A visitor! Hold still, and I’ll plant something on you."),
    4: tr("Nothing stays where you put it down here. Go with the flow."),
    5: tr("You climbed all this way? Then mind your head."),
    7: tr("Left, right… are you quite sure which is which?"),
    8: tr("Catch me if you can! I never slow down."),
    10: tr("I have watched every piece that you placed. Show me what you have learned."),
}
PARTINGS = {
    2: tr("You grew faster than I did! The sea is just past the hill."),
    4: tr("You swim well, for a block. Follow the lights to the city."),
    5: tr("Solid work. Wrap up warm: it’s cold in the north."),
    7: tr("Flawless, on reflection. The only way left is up."),
    8: tr("You caught me! Only Zenith is left, inside the Machine."),
    10: tr("I did not see that coming. The crown is yours."),
}
"""Both are keyed by the boss's opponent."""


@lru_cache(maxsize=64)
def boss_in(stage: StageMode) -> Boss | None:
    blueprint = stage.blueprint_for(stage.defaults)
    return next((each for each in blueprint.mechanics if isinstance(each, Boss)), None) if blueprint else None


@cache
def ruler_of(world: World) -> int:
    """Return the opponent who waits at the end of a world."""
    boss = boss_in(STAGES[world.stages[-1]])
    assert boss
    return boss.opponent


def draw_speech(canvas: Canvas, box: Box, words: str) -> None:
    """Draw a speech bubble for a character who stands below it."""
    x = box.center[0]
    for color, grown in (("panel", 3), ("white", 0)):
        canvas.rectangle(*box.inset(-grown), color, radius=20 + grown)
        for step, radius in enumerate((9, 5)):
            dot = Box(x - 60 + 14 * step, box.bottom + 8 + 19 * step).inset(-radius - grown)
            canvas.rectangle(*dot, color, radius=radius + grown)
    centered_paragraph(canvas, words, box.inset(18, 8), "panel", 21)
