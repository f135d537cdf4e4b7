"""Colours that must stay apart, or stay colourful."""

from itertools import combinations

import numpy as np
import pytest

from tests.support import Recorder
from tests.ui.style.test_accessibility import TO_XYZ, cielab, linear
from tetris import new_game
from tetris.engine.canvas import BackdropState
from tetris.engine.scene import Mood
from tetris.profile.settings.schema import PALETTES
from tetris.ui.style.style import StyleOptions, style_for
from tetris.ui.themes.library import BUILT_IN_THEMES, built_in_theme
from tetris.ui.themes.skies import Orb


def test_a_dimmed_sun_keeps_its_colour(camera):
    theme = built_in_theme("dawn")
    sun = next(layer for layer in theme.layers if isinstance(layer, Orb))

    def color_at(brightness):
        picture = camera.shoot(
            style_for(StyleOptions(theme)), lambda canvas: canvas.backdrop(BackdropState(5, brightness))
        )
        return cielab(linear(picture.getpixel((int(sun.x * picture.width), int(sun.y * picture.height)))))

    full = color_at(1)
    for brightness in (0.85, Mood().brightness, 0.4):
        lightness, red, yellow = color_at(brightness)
        assert lightness < full[0] and yellow > 15 and np.hypot(red, yellow) >= np.hypot(*full[1:]), (
            brightness
        )


@pytest.mark.parametrize("palette", PALETTES)
def test_what_moves_in_the_maze_stands_out_from_its_walls(palette):
    """Two palettes keep their pieces apart by making some dark, and so fall short of three to one."""
    least = 2 if palette in ("protanopia", "deuteranopia") else 3
    maze, canvas = new_game("maze", seed=1), Recorder()
    for each in (maze.player, *maze.ghosts):
        each.draw(canvas)
    movers = {f"piece.{role[-1]}" for role in canvas.drawn("sprite") if "." in role}
    assert len(movers) >= 4
    for name in BUILT_IN_THEMES:
        colors = style_for(StyleOptions(built_in_theme(name), palette)).colors
        light = {role: TO_XYZ[1] @ linear(color) + 0.05 for role, color in colors.items()}
        for role in (*movers, "piece.J"):  # A frightened ghost has the J's colour.
            assert light[role] / light["wall"] > least, (name, role)


def test_no_two_colours_of_panels_look_alike():
    def smallest_distance(letters):
        seen = [cielab(linear(style_for().colors[f"piece.{letter}"])) for letter in letters]
        return min(np.linalg.norm(one - other) for one, other in combinations(seen, 2))

    assert smallest_distance("12345678") > 40 > smallest_distance("IJLOSTZ8")
