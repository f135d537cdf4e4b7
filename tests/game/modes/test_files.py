"""Reading mode files: what they can say, how people type it, and how a wrong one is told."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import Recorder, run, tap
from tetris import Button, new_game
from tetris.game.formats import fumen
from tetris.game.formats.quiz import Quiz
from tetris.game.modes.catalog import MODES, find_mode
from tetris.game.modes.files.definition import checked
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.parts import READOUTS, RULES, SHAPE_SETS
from tetris.game.modes.files.reading import ModeFileError, read_mode
from tetris.game.modes.files.writing import mode_text
from tetris.game.modes.setup import Setup

MANUAL = (Path(__file__).parents[3] / "docs" / "players" / "making.md").read_text("utf-8")
MANUAL = MANUAL.partition("## Themes")[0]
PUZZLE = """name = "Zoë's double"
based_on = "sprint"
board = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]
queue = "TO"
hold = false
goal = { score = 1200 }
limit = { seconds = 90 }
"""
FILES = [mode for mode in MODES.values() if mode.definition]


def read(text):
    return read_mode(text, "mine.toml", MODES)[0]


def start(text, **options):
    return Setup.checked(read('name = "Mine"\n' + text), 1, options).start()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name", "Name"),
        ("name", "```toml\nname"),
        ("based_on", "Based-On"),
        ("based_on", "based on"),
        ('"sprint"', "Sprint"),
        ('"sprint"', "“sprint”"),
        ('queue = "TO"', "queue: t, o"),
        ('"TO"', '["T", "O"]'),
        ("false", "False"),
        ("false", "no"),
        ("false", '"off"  # a comment'),
        ("1200", '"1,200"'),
        ("1200", "1200.0"),
        ("score = 1200", "score: 1,200"),
        ("{ seconds = 90 }", "{\n  seconds = 1:30,\n}"),
        ('["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]', "[\n XXXX......\n XXX...XXXX\n XXXX.XXXXX\n]"),
        ("90", '"1:30"'),
        (" = ", "\xa0=\t"),
        ("X", "x"),
        ('["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]', '"""\n####......\n  ###...####\n####_#####\n"""'),
        ('["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]', "[\n “XXXX......”,\n “XXX…XXXX”,\n “XXXX.XXXXX”,\n]"),
        ("limit = { seconds = 90 }", "[Limit]\nSeconds = 90"),
        ("board = [", f'fumen = "{fumen.encode(["XXXX......", "XXX...XXXX", "XXXX.XXXXX"])}"  # ['),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(old, new):
    assert read(PUZZLE.replace(old, new)) == read(PUZZLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["mine.TOML", "mine.toml.txt", "mine"])
def test_however_it_is_saved(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(PUZZLE.replace("\n", "\r\n").encode(encoding))
    mode = find_mode(str(tmp_path / name))
    assert (mode, mode.title, mode.name) == (read(PUZZLE), "Zoë's double", "zoe-s-double")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("widht = 4", "line 8: 'widht' is not a key; did you mean width?"),
        ("width = 99", "line 8: width must be 1 to 24, not 99"),
        ("width = 8", "line 3: board row 1 must be 8 of"),
        ('width = "1.000"', "line 8: width must be"),
        ('queue = "I"', "line 8: queue is given twice"),
        ('Queue = "I"', "line 4: queue is given twice"),
        ("level = [1", "line 8: level cannot be read"),
        ('rotation = "arcde"', "did you mean arcade?"),
        ('shapes = "pentominos"', "did you mean pentominoes?"),
        ('readouts = ["scor"]', "did you mean score?"),
        ('shapes = "SZ"', "line 4: queue must be up to 10,000 of 'SZ'"),
        ('held = "I"', "line 8: held needs the hold"),
        ("locking = { tiks = 5 }", "line 8: 'locking.tiks' is not a key; did you mean ticks?"),
        (
            'locking = { rule = "step", resets = 5 }',
            "line 8: locking.resets is not a setting of the locking rule 'step'",
        ),
        ("[mechanics]\nfadeing = true", "line 9: 'mechanics.fadeing' is not a key; did you mean fading?"),
        ("[mechanics]\nwidth = 4", "line 9: width belongs above the first [section]"),
        ("fading = true", "did you mean mechanics.fading?"),
        ("[mechanics]\n\nthrottle = true", "line 10: its mechanic throttle sets the speed itself"),
        (
            'clearing = "match"',
            "line 2: its mechanic finesse|line 2: its mechanic splits .*; set mechanics.splits too",
        ),
        ('medals = ["1:00", "2:00", "3:00", "4:00"]', "line 8: medals must go from the easiest"),
        ('medals = ["soon", 3, 2, 1]', "line 8: medals must be like '1:30', not 'soon'"),
        ('ranking = "most chain"', "line 8: its ranking depends on chain"),
        ('fumen = "v115@vh"', "line 8: give a board or a fumen, not both"),
        ('kind = "practice"', "is practice, which never ends"),
        ("[options]\nwidth = { choices = [8, 10] }", "line 9: with width at 8, board row 1"),
        ("[options]\nwidth = { choices = [4, 6] }", "line 9: options.width must offer the mode's own value"),
        ('[options]\nsize = { sets = "widht" }', "did you mean width?"),
        ("[options]\nghost = {}", "line 9: the name ghost is taken"),
        ("about = " + "[" * 3000, "nested too deeply"),
        ("#" * 70_000, "limit of 64 KB"),
    ],
    ids=lambda each: each[:30],
)
def test_a_wrong_file_names_its_line_and_key(line, message):
    with pytest.raises(ModeFileError, match=r"^mine\.toml") as error:
        read(PUZZLE + line)
    assert message in str(error.value) or ("|" in message and re.search(message, str(error.value)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: it needs a name"),
        ('name = "A"\nbased_on = "sprnt"', "line 2: based_on must .* did you mean sprint"),
        ('name = "A"\nbased_on = "maze"', "line 2: based_on must be one of our falling-block modes"),
        ('name = "A"\nbased_on = "../x.toml"', "line 2: based_on must"),
        ('name = "A"\ngoal = { score = 10.000 }', "line 2: goal.score must be"),
        ('name = "A"\ngoal = { time = 60 }', "did you mean seconds"),
        ('name = "A"\ngoal = { level = 5 }', "line 2: its goal is a level that is never reached"),
        ('name = "A"\nbased_on = "ultra"\nlimit = { seconds = 60 }', "beyond its limit on seconds"),
        ('name = "A"\nshapes = ["XXX", ".X."]', "line 2: shapes must be"),
        ('name = "A"\ngoal = { lines = 4 }\nmedals = [1.30, 1.15, 1.00, 0.45]', "must be like '1:30'"),
        ('name = "A"\n[options]\nhold = { from = 1, to = 2 }', "line 3: .* no range"),
        (f'name = "A"\nboard = {["XXXXXXXXX."] * 26}', "line 2: the board leaves no room"),
        ('name = "A"\ngoal = 40', "line 2: goal must be a table such as"),
        ('name = "A"\ngoal = { line = 4 }', "line 2: 'goal.line' is not a key; did you mean lines"),
        ('name = "A"\ndealing = "none"', "line 2: with no dealing, it needs a queue"),
        ('name = "A"\nranking = "fastest"', "line 2: its ranking takes only games that are won"),
    ],
)
def test_other_faults(text, message):
    with pytest.raises(ModeFileError, match=message):
        read(text)


def test_new_game_raises_value_error_for_a_bad_file(tmp_path):
    (tmp_path / "a.toml").write_text("nme = 1")
    for path in (tmp_path / "a.toml", tmp_path / "gone.toml"):
        with pytest.raises(ValueError, match=f"^{path.name}"):
            new_game(path)


@pytest.mark.parametrize("base", FILES, ids=lambda mode: mode.name)
def test_a_file_can_be_based_on_any_of_ours_and_ours_can_be_written_out(base):
    assert read(f'name = "{base.title}"\nbased_on = "{base.name}"') == base
    assert read(mode_text(base.definition)) == base
    assert checked(base.definition) == base.definition


def test_words_do_not_change_a_mode_and_rules_do():
    assert read(PUZZLE + 'about = "Mine."\nreadouts = ["pace"]\nwidth = 10') == read(PUZZLE)
    for change in ("previews = 4", 'ranking = "score"', "locking = { ticks = 31 }"):
        assert read(PUZZLE + change) != read(PUZZLE)
    assert read(PUZZLE.replace("TO", "OT")) != read(PUZZLE) != read(PUZZLE.replace("Zoë", "Ann"))


def test_fixing_what_an_option_sets_takes_the_option_away():
    assert list(read('name = "A"\nbased_on = "marathon"').defaults) == ["level", "endless", "rotation"]
    assert list(read('name = "A"\nbased_on = "marathon"\nlevel = 5\ngoal = {}').defaults) == ["rotation"]


def test_the_pieces_keep_their_matrices_when_the_dealing_changes():
    for change in ('dealing = "bags"', 'shapes = "TIO"'):
        game = start(f'based_on = "master"\nqueue = "T"\n{change}')
        assert (game.piece.form.matrix, game.generator.shown) == (".../XXX/.X.", 1)


def test_words_stay_whole():
    assert read("name = Level #1 of mine").title == "Level #1 of mine"
    assert read('name = "Башня"') != read('name = "Колодец"')


def test_a_files_own_option():
    text = '[options]\nsize = { title = "Size", sets = "width", from = 6, to = 12 }'
    assert [start(text, **chosen).board.width for chosen in ({}, {"size": 7})] == [10, 7]
    with pytest.raises(ValueError, match="size must be 6 to 12"):
        start(text, size=5)


def test_with_no_dealing_the_held_piece_comes_last_and_then_the_game_is_lost():
    game = start('queue = "OI"\nheld = "T"\ndealing = "none"\ngoal = { lines = 1 }')
    tap(game, Button.HARD_DROP, Button.HARD_DROP)
    assert (game.piece.shape.name, tap(game, Button.HOLD), game.state()["next"]) == ("T", [], [])
    tap(game, Button.HARD_DROP)
    assert (game.over, game.won, game.verdict) == (True, False, "Out of pieces")


def test_a_fumens_quiz_gives_the_queue_and_hold():
    state = start(f'fumen = "{fumen.encode(["XX........"], Quiz("S", "ZT"))}"').state()
    assert (state["board"], state["hold"], state["piece"]["name"], state["next"][0]) == (
        ["XX........"],
        "S",
        "Z",
        "T",
    )


def test_every_goal_must_be_reached_and_a_tie_with_the_limit_is_a_win():
    game = start('width = 4\nqueue = "III"\ngoal = { lines = 1, pieces = 2 }\nlimit = { pieces = 2 }')
    assert [tap(game, Button.HARD_DROP) and game.won for _ in range(2)] == [False, True]


def test_a_time_limit_follows_the_tick_rate_and_is_shown():
    mode = read('name = "A"\nbased_on = "classic"\ngoal = { lines = 25 }\nlimit = { seconds = 10 }')
    game = Setup.checked(mode).start()
    run(game, 700)
    assert (game.tick, game.verdict) == (601, "Time's up")
    assert [each.read(game)[:2] for each in mode.readouts][::3] == [
        ("Time left", "0:00.0"),
        ("Lines", "0/25"),
    ]


def test_versus_by_rules_that_the_bot_does_not_know_is_for_two_people():
    assert read('name = "A"\nbased_on = "versus"\nwidth = 6').defaults["opponent"] == "human"


def test_the_manual_lists_every_key_and_name():
    names = {part for key in KEYS for part in key.split(".")} - {"*"}
    names |= {*READOUTS, *SHAPE_SETS, *(name for rules in RULES.values() for name in rules)}
    assert [
        name for name in sorted(names) if not re.search(rf"[`\".\[]{re.escape(name)}[`\". \]]", MANUAL)
    ] == []


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_play(example):
    assert Setup.checked(read(example)).start().state()["piece"]


def _values(key):
    choices = key.choices
    usual = [choices[0], choices[-1], choices[len(choices) // 2]] if isinstance(choices, range) else choices
    return st.sampled_from([*usual, *usual, 1, 4, "T", [], ["X"], 0.5])


CHANGES = st.sampled_from(sorted(KEYS.items())).flatmap(
    lambda item: st.tuples(st.just(item[0].replace("*", "level")), _values(item[1]))
)


@settings(max_examples=120)
@given(
    st.sampled_from([mode.name for mode in FILES]),
    st.lists(CHANGES, min_size=1, max_size=4),
    st.integers().map(random.Random),
)
def test_any_file_plays_or_is_refused(base, changes, dice):
    try:
        mode = read(mode_text({"name": "Mix", "based_on": base} | dict(changes)))
    except ModeFileError:
        return
    game = Setup.checked(mode, 1).start()
    for _ in range(60):
        tap(game, dice.choice(game.buttons))
        run(game, dice.randrange(20))
    game.draw(Recorder())
    assert all(readout.read(game.levels[0]).label for readout in (*mode.readouts, *mode.figures))


def test_an_option_can_choose_between_sets_of_shapes(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text('name = "A"\n[options]\nshapes = { choices = ["tetrominoes", "pentominoes"] }')
    assert len(new_game(path, shapes="pentominoes").piece.cells) == 5
