from functools import partial

import numpy as np
import pytest

from tests.ui.style.test_accessibility import TO_XYZ, linear
from tetris import new_game
from tetris.app.desktop.drawing.typeface import typeface_for
from tetris.engine.canvas import BackdropState
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, fit_stage
from tetris.profile.settings.schema import PALETTES
from tetris.ui.effects.sounds import silence
from tetris.ui.style.style import FULL_DETAIL, LEAST_DETAIL, LESS_DETAIL, StyleOptions, style_for
from tetris.ui.themes.library import BUILT_IN_THEMES, built_in_theme
from tetris.ui.views.well import Well

SIZES = [(800, 450), (1280, 720), (1366, 768), (1600, 900), (1000, 1000), (2560, 1440), (3840, 2160)]


@pytest.mark.parametrize("size", SIZES)
def test_the_stage_fits_and_cells_are_equal_squares(camera, size):
    def draw(canvas):
        canvas.rectangle(-2000, -2000, 6000, 6000, "panel")
        grid = canvas.child(490, 680, 30)
        for x, y in ((0, -1), (9, -1), (0, -22), (7, -13)):
            grid.sprite("tile.T", x, y)

    left, top, scale, _ = fit_stage(size)
    assert (
        left >= 0
        and top >= 0
        and left + STAGE_WIDTH * scale <= size[0] + 1
        and top + STAGE_HEIGHT * scale <= size[1]
    )
    picture, cell = camera.shoot(style_for(), draw, size), round(30 * scale)
    x, y = round(left + 490 * scale), round(top + 680 * scale)
    crops = [
        picture.crop((x + column * cell, y + row * cell, x + (column + 1) * cell, y + (row + 1) * cell))
        for column, row in ((0, -1), (9, -1), (0, -22), (7, -13))
    ]
    assert len({crop.tobytes() for crop in crops}) == 1
    assert crops[0].getpixel((cell // 2, cell // 2))[2] > 200


def test_a_full_atlas_loses_nothing(camera):
    def text(canvas):
        canvas.rectangle(0, 0, 1280, 720, "panel")
        canvas.text("Still here", 100, 100, 40)

    def crowded(canvas):
        for side in range(500, 530):
            canvas.sprite("tile.I", 0, 0, side, side)
        text(canvas)

    assert camera.shoot(style_for(), crowded).tobytes() == camera.shoot(style_for(), text).tobytes()


@pytest.mark.parametrize("name", BUILT_IN_THEMES)
def test_the_stack_reads_against_every_theme_at_its_brightest(camera, name):
    """Three to one is what the web's guidelines ask of graphics."""
    letters = "IJLOSTZX"
    well = Well(new_game("marathon", board=[letters + ".."]), silence)

    def draw(canvas):
        canvas.backdrop(BackdropState(5, pulse=1))
        well.draw(canvas.child(490, 680, 30))

    for palette in PALETTES:
        pixels = np.asarray(camera.shoot(style_for(StyleOptions(built_in_theme(name), palette)), draw))
        light = linear(pixels[200:680, 490:790]) @ TO_XYZ[1] + 0.05
        behind = np.percentile(light[:300, 20:280], 90)
        for x, letter in enumerate(letters):
            assert light[453:477, 30 * x + 3 : 30 * x + 27].mean() / behind > 3, (palette, letter)


def test_scenery_moves_and_a_tall_window_gives_a_tall_well(camera):
    def at(seconds):
        return camera.shoot(style_for(), lambda canvas: canvas.backdrop(BackdropState(seconds))).tobytes()

    assert at(1) == at(1) != at(3)
    assert 600 * fit_stage((1080, 1920), (674, STAGE_HEIGHT)).scale == 960


def backdrop(camera, style, **state):
    picture = camera.shoot(style, lambda canvas: canvas.backdrop(BackdropState(5, **state)), (320, 180))
    return np.asarray(picture).astype(float)


def test_in_software_the_extra_frame_for_a_key_press_redraws_no_band(camera, monkeypatch):
    painter, style, painted = camera._renderer._scenery, style_for(StyleOptions(), "dawn"), []
    monkeypatch.setattr(painter, "_bands", 10)
    backdrop(camera, style)
    monkeypatch.setattr(painter, "_paint_slow_layers", lambda *arguments: painted.append(arguments[-1]))
    for seconds in (5.017, 5.025, 5.034):
        camera.shoot(style, lambda canvas, at=seconds: canvas.backdrop(BackdropState(at)), (320, 180))
    assert painted == [5.017, 5.034]


@pytest.mark.parametrize("size", [(800, 450), (1280, 720), (1920, 1080), (2560, 1440)])
def test_the_fullest_menu_leaves_a_third_of_the_atlas_free(camera, driver, size):
    driver.app.flow.play_menu()
    driver.wait(1)
    driver.app.resize(size)
    camera.shoot(driver.app.style, lambda canvas: None, (64, 64))  # A new size empties the atlas.
    camera.shoot(driver.app.style, driver.scene.draw, size)
    atlas = camera._renderer._atlas
    assert atlas.side / 5 < atlas._allocator.strips[-1].y2 < atlas.side * 2 / 3


@pytest.mark.parametrize("detail", [LESS_DETAIL, LEAST_DETAIL])
def test_a_busy_computer_keeps_all_of_the_menus_scenery_as_a_still_picture(camera, detail):
    full, still = (style_for(StyleOptions(detail=each), "title") for each in (FULL_DETAIL, detail))
    assert not still.scenery()[2]
    difference = abs(backdrop(camera, full) - backdrop(camera, still)).max(axis=2)
    assert (difference > 30).mean() < 0.005


def test_a_pulse_brightens_the_scenery_a_fade_dims_it_and_danger_blends_it_to_red(camera):
    lit = partial(backdrop, camera, style_for(StyleOptions(), "dawn"))
    calm, red = lit(), lit(tension=1)
    assert lit(exposure=0.5).mean() < 0.6 * calm.mean() and lit(pulse=1).mean() > 1.2 * calm.mean()
    assert red[..., 0].mean() > 3 * red[..., 2].mean()
    assert abs(lit(tension=0.5) - (calm + red) / 2).mean() < 1


def test_a_faint_tint_is_lit_over_three_frames(camera):
    lit = partial(backdrop, camera, style_for(StyleOptions(), "console"))
    calm = lit()
    changes = [abs(lit(tension=0.15) - calm).mean() for _ in range(4)]
    assert changes[0] == changes[1] < 1 < changes[2] == changes[3]


def test_a_frame_is_the_same_on_the_software_drivers_fast_path(camera, driver, monkeypatch):
    """That path needs a window's byte order, which the offscreen pictures do not have."""
    from tetris.app.desktop.drawing.textures import new_picture  # Arcade has been started by now.

    driver.wait(2)
    usual = np.asarray(camera.shoot(driver.app.style, driver.app.draw)).astype(int)
    context = camera._window.ctx
    like_a_window = new_picture(context, (1280, 720))
    monkeypatch.setattr(context, "framebuffer", lambda **_: like_a_window)
    assert abs(np.asarray(camera.shoot(driver.app.style, driver.app.draw)) - usual).max() <= 4


def test_a_ring_is_round_and_hollow(camera):
    def ring(canvas):
        canvas.rectangle(0, 0, 1280, 720, "panel")
        canvas.glow(340, 60, 600, 600, "white", ring=60)

    pixels = np.asarray(camera.shoot(style_for(), ring))[..., 0]
    angles = np.linspace(0, 2 * np.pi, 200)

    def around(radius):
        return pixels[
            (360 + radius * np.sin(angles)).astype(int), (640 + radius * np.cos(angles)).astype(int)
        ]

    assert around(270).min() > 230 and np.ptp(around(285)) < 20
    assert around(235).max() == around(305).max() == pixels[0, 0]


def test_letters_are_kerned_and_digits_are_not():
    def width(text):
        return typeface_for("en").width(text, "display", 100)

    assert width("AT") < width("A") + width("T") - 6
    assert (width("HH"), width("17")) == (2 * width("H"), width("00"))
