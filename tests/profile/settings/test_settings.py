import pytest

from tests.support import GOLDEN
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.reading import read_mode
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.settings.key_names import Legend
from tetris.profile.settings.schema import schema
from tetris.profile.settings.settings import Settings
from tetris.profile.settings.settings_file import read_values, template

CLEAN = (
    '[handling]\ndas_ms = 100\nghost = false\nsoft_drop = "instant"\n'
    '[keys.blocks]\nhold = ["left_shift", "right_shift"]\n'
)


@pytest.fixture
def start_with(home, new_driver):
    def start(content):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return new_driver().app

    return start


def test_the_first_start_writes_a_commented_file_of_defaults(driver, home):
    text = (home / "settings.toml").read_text(encoding="utf-8")
    defaults = {
        (section, name): option.default for section in schema() for name, option in schema()[section].items()
    }
    assert (text, read_values(text)) == (template(), (defaults, []))
    assert "# Auto-shift delay (DAS): 0 to 1000" in text


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.upper(),
        CLEAN.replace("100", "0100").replace('["left_shift", "right_shift"]', "[left_shift, right_shift]"),
        CLEAN.replace("100", "99.7"),
        CLEAN.replace("false", "False"),
        CLEAN.replace("100", '"100"').replace("false", '"off"'),
        CLEAN.replace("100", "100 ms").replace('"instant"', "instant"),
        CLEAN.replace("100", "100.0").replace('["left_shift", "right_shift"]', '"Shift"'),
        CLEAN.replace('"instant"', "\u201cinstant\u201d"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(start_with, content):
    app = start_with(content)
    handling = app.settings["handling"]
    assert (handling["das_ms"], handling["ghost"], handling["soft_drop"]) == (100, False, "instant")
    assert (app.settings.keys["blocks"]["hold"], list(app.notices.waiting)) == (
        ["left_shift", "right_shift"],
        [],
    )


@pytest.mark.parametrize("value", ["-5", '"fast"', "1e99", "true", "[1]", "nan"])
def test_a_wrong_value_falls_back_alone(start_with, value):
    app = start_with(CLEAN.replace("100", value))
    assert (app.settings["handling"]["das_ms"], app.settings["handling"]["ghost"]) == (167, False)
    assert ["handling.das_ms must be 0 to 1000" in notice for notice in app.notices.waiting] == [True]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("version = 3\n" + CLEAN, "newer release"),
        ("#" * 300_000, "256 KB"),
    ],
    ids=["newer", "huge"],
)
def test_an_unusable_file_is_reported_and_left_untouched(start_with, home, content, words):
    app = start_with(content)
    assert [words in notice for notice in app.notices.waiting] == [True]
    app.settings.set("sound", "music", 5)
    app.close()
    assert (home / "settings.toml").read_text() == content


@pytest.mark.parametrize("line", ['hold = ["left_sh', "das_ms = 5", "what is this", "arr_ms = = 3"])
def test_a_bad_line_is_reported_alone_and_stays(start_with, home, line):
    app = start_with(CLEAN.replace("ghost", f"{line}\nghost"))
    assert (app.settings["handling"]["das_ms"], app.settings["handling"]["ghost"]) == (100, False)
    assert len(app.notices.waiting) == 1
    assert "line 3" in app.notices.waiting[0] or "arr_ms" in app.notices.waiting[0]
    app.settings.set("sound", "music", 5)
    app.close()
    text = (home / "settings.toml").read_text()
    assert (line.split()[-1] in text, read_values(text)[0]["sound", "music"]) == (True, 5)


@pytest.mark.parametrize("header", ["[handling]", "[Handling]  # more"])
def test_a_section_may_come_twice(start_with, home, header):
    content = f"{CLEAN}{header}\narr_ms = 5\ndas_ms = 90\n"
    app = start_with(content)
    assert [app.settings["handling"][name] for name in ("arr_ms", "das_ms", "ghost")] == [5, 90, False]
    app.settings.set("handling", "das_ms", 80)
    app.close()
    assert (list(app.notices.waiting), (home / "settings.toml").read_text()) == (
        [],
        content.replace("90", "80"),
    )


def test_a_faulty_section_is_skipped_alone(start_with):
    app = start_with("[key bindings]\nmusic = 1\n[sound]\ntrack = Song #1.mp3\n")
    assert (app.settings["sound"]["track"], ["line 1" in each for each in app.notices.waiting]) == (
        "song #1.mp3",
        [True],
    )


def test_words_and_lists_without_quotes_are_read_as_meant(start_with):
    app = start_with("[sound]\ntrack = 01 intro.mid  # mine\n[keys.blocks]\nhold = c, v\n")
    assert (app.settings["sound"]["track"], app.settings.keys["blocks"]["hold"]) == (
        "01 intro.mid",
        ["c", "v"],
    )
    assert not app.notices.waiting


def test_a_volume_as_a_fraction_is_told_its_range(start_with):
    app = start_with("[sound]\nmusic = 0.5\n")
    assert (app.settings["sound"]["music"] > 1, "0 to 100" in app.notices.waiting[0]) == (True, True)


def test_an_empty_file_is_reported(start_with):
    assert "empty" in start_with("").notices.waiting[0]


def test_saving_keeps_comments_unknown_keys_spelling_and_later_edits(start_with, home):
    app = start_with("# mine\n[Handling]\nDAS_MS = 100  # snappy\nfuture = 1\n")
    with (home / "settings.toml").open("a") as file:
        file.write("arr_ms = 7\n")
    app.settings.set("handling", "das_ms", 90)
    app.settings.set("modes.dig", "rows", 100)
    app.close()
    text = (home / "settings.toml").read_text()
    assert text.startswith("# mine\n[Handling]\nDAS_MS = 90  # snappy\nfuture = 1\narr_ms = 7\n")
    assert read_values(text)[0]["modes.dig", "rows"] == 100


def test_mode_options_are_remembered(driver, new_driver):
    driver.keys("enter", "right", "enter", "down", "right", "up", "enter")
    driver.app.close()
    later = new_driver()
    later.keys("enter", "right", "enter", "enter")
    assert later.scene.game.blueprint.goals[0].target == 100


def test_options_that_do_not_work_together_give_way_to_the_defaults(driver):
    text = 'name = "A"\n[options]\nheight = {}\nrows = { sets = "mechanics.rubble.rows", to = 10 }'
    text += "\n[mechanics]\nrubble = { rows = 1 }"
    mode, settings = read_mode(text, "a.toml", {})[0], driver.app.settings
    settings.choose_for(mode, "rows", 10)
    assert settings.workable_options_for(mode)["rows"] == 10
    settings.choose_for(mode, "height", 4)
    assert settings.workable_options_for(mode) == settings.handling_for(mode)


@pytest.mark.parametrize("content", ["[handling]\ndas = 80", "[handeling]\ndas_ms = 80", "das_ms = 80"])
def test_a_near_miss_is_pointed_out(start_with, content):
    assert ["did you mean handling.das_ms?" in notice for notice in start_with(content).notices.waiting] == [
        True
    ]


def test_a_comment_in_any_code_page_survives_saving(start_with, home):
    comment = "# плавно\n".encode("cp1251")
    app = start_with(comment + CLEAN.encode())
    app.settings.set("handling", "das_ms", 90)
    app.close()
    assert (home / "settings.toml").read_bytes() == comment + CLEAN.replace("100", "90").encode()


AZERTY = {
    "z": Legend("w", "w"),
    "w": Legend("z", "z"),
    "comma": Legend("semicolon", "semicolon"),
    "m": Legend("comma", "comma"),
}


@pytest.mark.parametrize(
    "content",
    [(GOLDEN / "settings-1.toml").read_text(encoding="utf-8"), "[sound]\nmusic = 5\n"],
    ids=["whole", "trimmed"],
)
def test_the_keys_of_version_1_keep_their_meaning(start_with, home, content):
    app = start_with(content)
    app.keys.layout = AZERTY
    asked = [
        ("blocks", "w"),
        ("blocks", "z"),
        ("blocks", "y"),
        ("right_player", "comma"),
        ("right_player", "up"),
    ]
    assert [app.keys.action(*each) for each in asked] == [
        "rotate_ccw",
        None,
        "rotate_ccw",
        "rotate_ccw",
        "hard_drop",
    ]
    app.close()
    assert (list(app.notices.waiting), (home / "settings.toml").read_text(encoding="utf-8")) == ([], content)


def test_new_keys_are_places_and_num_lock_changes_none(driver):
    keys = driver.app.keys
    keys.layout = AZERTY
    driver.app.settings.set("keys.blocks", "left", ["num_left"])
    asked = [("blocks", "z"), ("right_player", "comma"), ("right_player", "up"), ("blocks", "num_4")]
    assert [keys.action(*each) for each in asked] == ["rotate_ccw", "rotate_ccw", "rotate_cw", "left"]


def test_the_options_of_modes_are_read_and_checked_at_their_first_use(tmp_path):
    (path := tmp_path / "settings.toml").write_text(
        "[modes.dig]\nrows = 100\n[modes.marathon]\nlevel = 999\n"
    )
    settings = Settings(path, writer := DiskWriter(NoticeQueue()), {})
    assert not writer.notice_queue.waiting
    assert settings.chosen_for(MODES["dig"])["rows"] == 100
    assert ["modes.marathon.level" in notice for notice in writer.notice_queue.waiting] == [True]
    writer.close()
