"""How the stage is fitted to windows of every shape."""

from itertools import product

import pytest

from tetris.engine.stage import STAGE, fit_stage

MENU, WHOLE = (900, 630), (1280, 720)
WINDOWS = [(800, 450), (640, 900), (1080, 1920), (1000, 1000), (1366, 768), (1920, 500), (3440, 1440)]


@pytest.mark.parametrize(("window", "needed"), list(product(WINDOWS, (MENU, WHOLE, (674, 720)))))
def test_the_area_is_the_whole_window_and_holds_what_is_needed(window, needed):
    left, top, scale, area = fit_stage(window, needed)
    assert area.width >= needed[0] - 1e-6 and area.height >= needed[1] - 1e-6
    assert (left + area.x * scale, top + area.y * scale) == pytest.approx((0, 0), abs=0.501)
    assert (left + area.right * scale, top + area.bottom * scale) == pytest.approx(window, abs=0.501)
    assert 30 * scale == pytest.approx(round(30 * scale))


@pytest.mark.parametrize(("window", "scale"), [((1280, 720), 1), ((1920, 1080), 1.5)])
def test_a_window_of_the_stages_shape_shows_just_the_stage(window, scale):
    assert fit_stage(window, MENU) == fit_stage(window) == (0, 0, scale, STAGE)


def test_a_tall_window_gives_a_menu_a_tall_area_and_larger_text():
    menu = fit_stage((1080, 1920), MENU)
    assert (menu.scale, menu.area.width, menu.area.height) == pytest.approx((1.2, 900, 1600))
    assert fit_stage((1080, 1920)).scale == 25 / 30


def test_a_small_window_crops_a_menu_to_keep_its_text_readable():
    assert (fit_stage((800, 450), MENU).scale, fit_stage((800, 450)).scale) == (0.7, 0.6)
    assert fit_stage((960, 540), MENU).scale == 0.8


def test_a_tiny_window_still_has_a_scale():
    assert fit_stage((1, 1)).scale > 0
