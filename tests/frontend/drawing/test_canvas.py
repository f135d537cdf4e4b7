import pytest

from tetris.engine.canvas import STAGE_HEIGHT, STAGE_WIDTH
from tetris.ui.style.theme import Theme

SIZES = [(800, 450), (1280, 720), (1366, 768), (1600, 900), (1000, 1000), (2560, 1440), (3840, 2160)]


@pytest.mark.parametrize("size", SIZES)
def test_the_stage_fits_and_cells_are_equal_squares(camera, size):
    def draw(canvas):
        canvas.rectangle(-2000, -2000, 6000, 6000, "panel")
        grid = canvas.child(490, 680, 30)
        for x, y in ((0, -1), (9, -1), (0, -22), (7, -13)):
            grid.sprite("tile.T", x, y)

    from tetris.frontend.drawing.renderer import fit_stage

    left, top, scale = fit_stage(*size)
    assert (
        left >= 0
        and top >= 0
        and left + STAGE_WIDTH * scale <= size[0] + 1
        and top + STAGE_HEIGHT * scale <= size[1]
    )
    picture, cell = camera.shoot(Theme(), draw, size), round(30 * scale)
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

    assert camera.shoot(Theme(), crowded).tobytes() == camera.shoot(Theme(), text).tobytes()
