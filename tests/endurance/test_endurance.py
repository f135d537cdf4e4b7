import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.endurance.fuzz import READERS, room_messages
from tests.endurance.monkey import run_in_each_scene, run_monkey
from tests.support import play_a_little
from tests.ui.languages import tour
from tetris.profile.settings.schema import schema
from tetris.profile.settings.settings_file import read_values, with_changes

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


def test_a_monkey_breaks_nothing_and_is_never_stuck(driver, camera):
    assert len(run_monkey(driver, 2_500, seed=1, camera=camera)) >= 10


@pytest.mark.parametrize(
    ("part", "scene"),
    [(tour.reviews, "ReviewScene"), (tour.analysis, "AnalysisScene")],
)
def test_a_monkey_that_starts_in_a_deep_scene_breaks_nothing(part, scene):
    assert run_in_each_scene([part], 40, seed=1)[scene]


@pytest.mark.parametrize(
    ("reader", "trials"),
    {
        "replay": 100,
        "mode": 100,
        "theme": 40,
        "boards": 500,
        "bot_messages": 30,
        "settings": 12,
        "shapes": 200,
        "review": 60,
        "puzzles": 60,
        "repertoire": 30,
        "suggestion": 30,
        "profile": 6,
        "tetrio": 40,
        "jstris": 40,
        "opener": 100,
        "invitation": 1000,
        "language": 40,
        "midi": 20,
        "recording": 20,
    }.items(),
)
def test_a_reader_refuses_damaged_input_or_makes_sound_use_of_it(reader, trials):
    assert {READERS[reader](random.Random(seed)) for seed in range(trials)} == {True, False}


def test_spoilt_messages_end_only_their_own_guests_stay():
    assert False in {room_messages(random.Random(seed)) for seed in range(4)}


@settings(max_examples=50)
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
