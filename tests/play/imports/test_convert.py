import json
from dataclasses import replace

import pytest

from tests.play.imports import files, made_up
from tests.support import GOLDEN, only, rerun
from tetris.bot.api import Situation
from tetris.engine.errors import GameError
from tetris.engine.game import Ending
from tetris.game.formats.replay import encoded, opening_lines, parse_replay
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.totals import Totals
from tetris.game.versus.match import Attacked
from tetris.play.imports.convert import replay_of
from tetris.play.imports.games import GameKind, PlayedRound, RiseStep, Site
from tetris.play.imports.reading import read_import
from tetris.play.playback import Playback
from tetris.training.review.tracking import rounds_in

MATCH = (GOLDEN / "modes" / "imported.replay").read_text("utf-8")
THIRD_ROUND = 401 + 120


def text_of(replay):
    return encoded(opening_lines(replay.header) + replay.lines).decode()


def test_a_match_is_written_as_the_golden_replay():
    assert text_of(replay_of(made_up.match(), "ada")) == MATCH


def test_a_match_shows_what_the_reader_found_when_it_happened():
    playback = Playback(parse_replay(MATCH))
    playback.run_to(9)
    ada, bo = playback.game.levels
    assert (ada.piece.shape.name, ada.piece.x, ada.hold.shape.name) == ("I", 3, "T")
    playback.run_to(10)
    assert ada.piece.x == 0
    assert only(Attacked, playback.run_to(150)) == [Attacked(0, 1, 6)]
    tally = ada.tally
    assert (tally.score, tally.attack, tally.back_to_back, tally.combo, tally.keys) == (4000, 6, 2, 1, 15)
    assert (tally.perfect_clears, ada.board.rows) == (1, ())
    playback.run_to(155)
    meter, situation = bo.find(Attacks), Situation.of(bo)
    assert [(len(each.holes), each.arrived + meter.wait_ticks) for each in meter.waiting] == [(6, 175)]
    assert (situation.threat, situation.queue, situation.rules.attack.name) == (6, "OLJSZT", "charging")
    seen = Situation.of(ada, playback.game.opponent_of(0)).opponent
    assert (seen.threat, seen.not_due[-1], seen.bag) == (6, 0, "ILO")
    playback.run_to(180)
    assert (bo.board.rows[:2], meter.incoming) == (("XXXX.XXXXX", "XXXXXXXXX."), 0)


def test_the_score_counts_a_round_that_is_left_out():
    playback, scores = rerun(replay_of(made_up.match(), "Bo")), []
    assert (playback.game.winner, playback.setup.mode.ending_of(playback.game)) == (0, Ending.LOST)
    for tick in (400, 401, THIRD_ROUND, playback.length):
        playback.seek(tick)
        scores.append([playback.game.totals(seat).wins for seat in (0, 1)])
    assert scores == [[0, 0], [1, 0], [2, 0], [2, 1]]


def test_a_match_of_others_is_a_watched_one():
    setups = [Playback(replay_of(made_up.match(), me)).setup for me in (None, "Cy", "Bo")]
    assert [(each.mode.is_watched(each.options), each.own_seat) for each in setups] == [
        (True, 0),
        (True, 0),
        (False, 1),
    ]


def placements_in(replay):
    """List each player's placements, over all the rounds."""
    players = zip(*(each.sides for each in rounds_in(replay)), strict=True)
    return [[each for side in sides for each in side.placements] for sides in players]


def test_the_review_sees_every_piece_of_both_players():
    ada, bo = placements_in(parse_replay(MATCH))
    assert ["".join(each.move.name for each in player) for player in (ada, bo)] == [
        "IIIIOIOOOOOO",
        "OOOOOOIIIIOI",
    ]
    assert (bo[6].moment.tick, bo[6].situation.queue, bo[6].situation.hold) == (THIRD_ROUND, "TIIIIO", "")


@pytest.mark.parametrize(
    ("site", "kind", "goal", "readings"),
    [
        (Site.TETRIO, GameKind.SPRINT, 40, ["0:06.66", "2/40", "6", "0.90"]),
        (Site.TETRIO, GameKind.BLITZ, 0, ["4,040", "1:53.3", "1", "2"]),
        (Site.JSTRIS, GameKind.CHEESE, 100, ["0:06.66", "0/100", "6", "0.90"]),
        (Site.JSTRIS, GameKind.PERFECT_CLEARS, 0, ["1", "0:06", "6", "0.90"]),
    ],
)
def test_a_solo_game_has_its_own_figures(site, kind, goal, readings):
    playback = rerun(parse_replay(text_of(replay_of(made_up.solo(site, kind, goal), None))))
    assert [each.read(playback.game).value for each in playback.setup.mode.readouts] == readings
    assert (playback.replay.closing.won, playback.replay.closing.ranked) == (True, False)


@pytest.mark.parametrize(("keys", "shown"), [(3, "3.00"), (0, "-")])
def test_keys_a_piece_are_true_or_absent(keys, shown):
    level = rerun(replay_of(made_up.solo(Site.JSTRIS, GameKind.SPRINT, 40, keys), None)).game
    assert LIVE_FIGURES["keys_a_piece"].read(Totals().plus(level), level) == shown


def test_a_long_wait_has_check_values_enough():
    idle = replace(made_up.clearer("Ada"), frames=9000)
    game = replace(made_up.match(), rounds=(PlayedRound(1, (idle, made_up.buried("Bo"))),) * 2)
    assert rerun(parse_replay(text_of(replay_of(game, None)))).game.tick == 2 * 9001 + 120


def test_a_game_that_ends_on_another_board_is_refused():
    wrong = replace(made_up.clearer("Ada"), board=())
    with pytest.raises(GameError, match="round 1 does not play back as it was read"):
        replay_of(
            replace(made_up.solo(Site.TETRIO, GameKind.SPRINT), rounds=(PlayedRound(1, (wrong,)),)), None
        )


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("s0,3,20 5N9,20", "the T does not fit at 9,20"),
        ("s0,3,20 N3,999999999", "does not fit"),
        ("s0,3,20 l0,0", "cannot lock in the air"),
        ("s0,3,20 s0,3,20", "no piece is due"),
        ("s7,3,20", "cannot appear"),
        ("s0,3,20 h s0,3,20 h", "the hold cannot be used now"),
        ("s0,3,20 d l0,0 s0,3,20 d l0,0 s0,3,20", "no piece is due"),
        ("s0,3,20 d l0,0,0,0,0,4", "clears nothing cannot attack"),
        ("s0,3,20 d l0,0,3", "such a spin"),
        ("s0,3,20 d l0,-5", "below 0"),
        ("d", "no piece is free"),
        ("g10", "a hole must be 0 to 9"),
        ("m99999999,5", "no such garbage"),
        ("e0 g1", "follows the end"),
        ("99999999d", "waits too long"),
        ("q1", "no such step as 'q1'"),
        ("N1", "no such step"),
    ],
)
def test_a_step_that_is_not_possible_is_refused(steps, cause):
    script = json.dumps({"do": "script", "player": 0, "steps": steps, "names": "TI"})
    head = "".join(MATCH.splitlines(keepends=True)[:2])
    with pytest.raises(GameError, match=f"damaged at tick .*{cause}"):
        rerun(parse_replay(f"{head}0 do {script}\n9 check 00000000\n"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n0 do", "\n0 +left\n0 do", "takes no buttons"),
        ("\n40 do", '\n20 do {"do":"script","player":0,"steps":"d"}\n40 do', "before the last one is done"),
        ('"names":"T', f'"names":"{"T" * 500}', "limit of 500 pieces"),
        ('"ticks":401', '"ticks":-1', "rounds must be"),
        ('"winner":0', '"winner":2', "rounds must be"),
        ('["Ada","Bo"]', '["Ada"]', "names must be"),
        ("g9,9", "g8,9", "diverges"),
    ],
    ids=range(7),
)
def test_an_edited_replay_is_refused(old, new, cause):
    with pytest.raises(GameError, match=cause):
        rerun(parse_replay(MATCH.replace(old, new, 1)))


def test_a_game_that_was_just_converted_opens_without_a_run_and_still_seeks():
    lazy, prepared = Playback(replay_of(made_up.match(), "Ada")), rerun(parse_replay(MATCH))
    assert list(lazy.prepare_to_watch()) == []
    for tick in (700, 160, 922, 420):
        lazy.seek(tick)
        prepared.seek(tick)
        assert lazy.game.state() == prepared.game.state()
    ticks = [tick for tick, _ in lazy.piece_starts]
    assert ticks == [start + frame for start in (0, THIRD_ROUND) for frame in range(0, 181, 30)]
    assert list(Playback(parse_replay(MATCH)).prepare_to_watch())


@pytest.mark.parametrize(("before", "gap"), [("", 100), ("", 1), ("fall", 100)])
def test_garbage_that_rises_under_a_falling_piece_is_played_and_reviewed(before, gap):
    script = files.CHEESE.replace("4x9", f"{before} 4x9")
    game = read_import(json.dumps(files.jstris(script, 0x30001, gap)))
    replay, (player,) = replay_of(game, None), game.rounds[0].players
    assert rerun(parse_replay(text_of(replay))).game.board.rows[::-1] == player.board
    (placements,) = placements_in(replay)
    digs = [each.rows[:4] for each in placements if each.lines]
    assert (len(placements), digs) == (player.pieces, [("XXXXXXXXX.",) * 4] * 3)


def test_garbage_lifts_a_piece_that_rests_on_the_floor():
    script = files.CHEESE.replace("4x9 cw >> drop", "soft fall soft 4x9 cw >> drop", 1)
    game = read_import(json.dumps(files.jstris(script, 0x30001)))
    playback = Playback(replay_of(game, None))
    rise = next(step for step in game.rounds[0].players[0].steps if isinstance(step, RiseStep))
    playback.run_to(rise.frame - 1)
    before = playback.game.piece.y
    playback.run_to(rise.frame)
    assert playback.game.piece.y == before + 4
