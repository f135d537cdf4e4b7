from itertools import combinations

import numpy as np
import pytest

from tests.support import play_a_little
from tetris.app.desktop.drawing.sprite_sheet import SpriteSheet
from tetris.ui.style.style import StyleOptions, style_for

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
DEFICIENCIES = {
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(color):
    channels = np.array(color) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def cielab(linear_rgb):
    x, y, z = np.cbrt(TO_XYZ @ linear_rgb / TO_XYZ.sum(axis=1))
    return np.array([116 * y, 500 * (x - y), 200 * (y - z)])


def smallest_difference(palette, deficiency, roles):
    """In CIELAB units, as a person with the deficiency sees the colours."""
    seen = []
    for role in roles:
        rgb = np.clip(
            DEFICIENCIES[deficiency] @ linear(style_for(StyleOptions(palette=palette)).colors[role]), 0, 1
        )
        seen.append(cielab(rgb))
    return min(np.linalg.norm(one - other) for one, other in combinations(seen, 2))


@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_a_palette_keeps_colours_apart_where_the_standard_one_does_not(deficiency):
    pieces = [f"piece.{letter}" for letter in "IJLOSTZX"]
    assert smallest_difference("standard", deficiency, pieces) < 15
    assert smallest_difference(deficiency, deficiency, pieces) > 29
    assert smallest_difference(deficiency, deficiency, ["good", "danger"]) > 29


def test_high_contrast_is_seven_to_one():
    colors = style_for(StyleOptions(palette="high_contrast")).colors
    for role in ("text", "dim", *(f"piece.{letter}" for letter in "IJLOSTZX")):
        assert (TO_XYZ[1] @ linear(colors[role]) + 0.05) / (TO_XYZ[1] @ linear(colors["panel"]) + 0.05) >= 7


@pytest.mark.parametrize("letters", ["IJLOSTZ", "12345678"])
def test_patterns_tell_pieces_apart_without_colour(letters):
    looks = [
        [(name, (128, 128, 128)) for name, _ in style_for(StyleOptions(patterns=True)).look(f"tile.{each}")]
        for each in letters
    ]
    assert len({SpriteSheet().render(look, 19, 19).tobytes() for look in looks}) == len(letters)


def test_fast_play_flashes_at_most_three_times_a_second(driver):
    game, flashes, lit = play_a_little(driver, pieces=0), 0, False
    for frame in range(120):
        if frame % 12 == 0:
            game.board.clear()
            driver.keys("space")
        driver.wait(1 / 60)
        was_lit, lit = lit, "glow" in driver.screen().drawn("sprite")
        flashes += lit and not was_lit
    assert 3 < flashes <= 6


def test_with_reduced_motion_a_hard_drop_moves_nothing_afterwards(driver):
    driver.app.settings.set("accessibility", "reduced_motion", True)
    play_a_little(driver, pieces=0)
    driver.wait(9)
    driver.keys("space")
    frames = []
    for _ in range(2):
        driver.wait(0.05)
        frames.append(driver.screen().calls)
    assert frames[0] == frames[1]
