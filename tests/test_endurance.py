from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.monkey import run_monkey
from tests.support import play_a_little, rerun
from tetris.engine.errors import GameError
from tetris.formats import fumen
from tetris.formats.replay import parse_replay
from tetris.formats.shape_file import parse_shapes
from tetris.formats.text import decode
from tetris.modes.files.keys import KEYS
from tetris.storage.settings.schema import schema
from tetris.storage.settings.settings_file import read_values, template, with_changes

GOLDEN = Path(__file__).parent / "golden"
ODD_TEXT = [
    "-1",
    "1e999",
    "null",
    "[]",
    "{}",
    "true",
    '"',
    "\n",
    "9" * 30,
    "\0",
    "\u0661",
    "[[",
    "=",
    "#",
    "X",
    "/",
    " ",
]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + draw(st.sampled_from(ODD_TEXT) | st.text(max_size=3))
            + text[at + draw(st.integers(0, 6)) :]
        )
    return text


def test_a_monkey_breaks_nothing_and_is_never_stuck(camera):
    assert len(run_monkey(10_000, seed=1, camera=camera)) >= 10


@pytest.mark.parametrize("mode", ["glide", "versus", "practice"])
@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_replay_raises_only_game_errors(mode, data):
    with suppress(GameError):
        playback = rerun(parse_replay(data.draw(damaged((GOLDEN / f"{mode}.replay").read_text()[:900]))))
        assert playback.game.tick == playback.length


@settings(max_examples=200)
@given(damaged("Title\n.X.\nXXX\n\n# two\n1 1\n") | st.binary().map(decode))
def test_any_shape_file_gives_good_shapes_or_problems(text):
    outlines, problems = parse_shapes(text)
    assert KEYS["shapes"].allows(outlines) if outlines else problems


@settings(max_examples=200)
@given(damaged(fumen.encode(["T.........", "XXXXXX...."]) + "vhBRQYHAvItJEJmhCAAgH"))
def test_a_damaged_fumen_raises_only_value_errors(text):
    try:
        assert all(len(row) == 10 for page in fumen.decode(text) for row in page.board)
    except ValueError as error:
        assert str(error).startswith("fumen")


@given(damaged(template()[:1200]))
def test_damaged_settings_raise_only_game_errors(text):
    with suppress(GameError):
        assert all(
            schema()[section][name].allows(value) for (section, name), value in read_values(text)[0].items()
        )


@settings(max_examples=100)
@given(json_values)
def test_any_value_of_any_setting_is_refused_by_name_or_survives_saving(value):
    accepted = {}
    for section, options in schema().items():
        for name, option in options.items():
            try:
                accepted[section, name] = option.check(option.interpret(value))
            except ValueError as error:
                assert str(error).startswith(f"{name} must be")
    assert read_values(with_changes("version = 2\n", accepted)) == (accepted, [])


def test_a_fault_on_the_writers_thread_is_logged_and_saving_goes_on(driver, home):
    driver.app.writer.do(lambda: 1 / 0)
    play_a_little(driver)
    driver.settle()
    assert str(home / "crash.log") in driver.app.notices.waiting[0]
    assert driver.scene.recording.path.exists()
