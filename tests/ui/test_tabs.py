import pytest

from tests.support import Recorder
from tetris.engine.box import Box
from tetris.ui.widgets.tabs import Tab, Tabs


@pytest.mark.parametrize(("width", "icons"), [(900, 2), (260, 0)])
def test_all_titles_have_one_size_at_which_each_fits_and_all_or_none_have_icons(width, icons):
    canvas, sizes = Recorder(), {}
    canvas.text = lambda text, x, y, size, *args, **style: sizes.update({text: size})
    canvas.text_width = lambda text, size: len(text) * size * 0.6
    Tabs([Tab("Games", "star"), Tab("Achievements", "medal")], list).draw(canvas, Box(0, 0, width, 50), False)
    assert sizes["Games"] == sizes["Achievements"]
    assert canvas.text_width("Achievements", sizes["Achievements"]) < width / 2
    assert len(canvas.drawn("picture")) == icons
