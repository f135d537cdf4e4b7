"""Teams, targets, handicaps, contests, parties and bosses."""

from dataclasses import replace

import pytest

from tests.game.battles import battle_setup, game_of, play_out, players_in, session_of
from tests.support import rerun, run, tap
from tetris import Button
from tetris.engine.commands import Retire
from tetris.engine.errors import GameError
from tetris.engine.game import Ending
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.battle import WITH_FRIENDS
from tetris.game.modes.battle_rounds import RoundGame, why_no_battle
from tetris.game.modes.catalog import BATTLE, MODES
from tetris.game.modes.party import PARTY_ROUNDS, party_games
from tetris.game.modes.roster import Player
from tetris.game.rules.progress import Measure
from tetris.game.versus.battle_level import LEFT_MATCH
from tetris.game.versus.standings import Series, Standings
from tetris.play.playback import Playback

VERSUS, BOSS = game_of("versus"), game_of("sprouts-garden")


def top_out(battle, *seats):
    for seat in seats:
        while not battle.levels[seat].over:
            tap(battle, Button.HARD_DROP, player=seat)
        run(battle, 2)


def send(session, seat, rows):
    """Return the rows that wait for each player, once this attack has been delivered."""
    session.game.levels[seat].find(Attacks).outgoing += (rows,)
    session.step()
    return [level.find(Attacks).incoming for level in session.game.levels]


def to_next_round(battle):
    run(battle, battle.break_left)


@pytest.mark.parametrize("teams", [(1, 1, 2, 2), (1, 2, 1, 2), (1, 1, 2, 2, 3, 3, 4, 4), (0, 0, 0)])
def test_even_sides_are_attacked_evenly_and_never_by_teammates(teams):
    battle = battle_setup(players_in(*teams), VERSUS).start()
    seats = range(len(teams))
    turns = [battle.contest.targets(battle.levels, seconds) for seconds in range(0, 60, 10)]
    assert all(sorted(targets) == list(seats) for targets in turns)
    for seat in seats:
        rivals = {other for other in seats if not battle.are_allies(seat, other)}
        assert {targets[seat] for targets in turns} == rivals


def test_three_against_one_is_won_by_the_members_who_fell_too():
    session = session_of(battle_setup(players_in(1, 1, 1, 2), VERSUS))
    battle = session.game
    assert (send(session, 1, 2), send(session, 2, 1)) == ([0, 0, 0, 2], [0, 0, 0, 3])
    top_out(battle, 0, 1)
    assert (battle.over, battle.targets[3]) == (False, 2)
    top_out(battle, 3)
    assert (battle.standings.places, BATTLE.ending_of(battle)) == ([1, 1, 1, 2], Ending.WON)


def test_a_chosen_target_holds_until_it_is_out_or_the_choice_comes_round():
    session = session_of(battle_setup(players_in(1, 0, 1, 0), VERSUS))
    battle = session.game
    tap(battle, Button.TARGET, Button.TARGET)
    assert {battle.contest.targets(battle.levels, seconds)[0] for seconds in (0, 10)} == {3}
    assert send(session, 0, 2) == [0, 0, 0, 2]
    automatic = battle.copy()
    tap(automatic, Button.TARGET)
    top_out(battle, 3)
    assert (automatic.targets[0], battle.targets[0]) == (1, 1)


def test_a_handicap_on_attack_carries_its_fractions_over():
    session = session_of(battle_setup([Player("Ada", attack=50), Player("Bo", attack=200)], VERSUS))
    assert [send(session, 0, 1)[1] for _ in range(4)] == [0, 1, 1, 2]
    assert send(session, 1, 3)[0] == 6


def test_a_handicap_on_speed_scales_gravity():
    battle = battle_setup([Player("", speed=speed) for speed in (50, 100, 400)], VERSUS).start()
    start = battle.levels[0].piece.y
    run(battle, 250)
    assert [start - level.piece.y for level in battle.levels] == [2, 4, 16]


@pytest.mark.parametrize(
    ("game", "rows", "lines"),
    [
        ("versus", 8, 0),
        ("big", 6, 0),
        ("sprint", 0, 8),
        ("dig", 0, 0),
        ("chains", 0, 0),
        ("perfect-clears", 0, 0),
    ],
)
def test_a_handicap_of_rows_takes_the_form_that_suits_the_game(game, rows, lines):
    held_back, free = battle_setup([Player("", 8), Player("")], game_of(game)).start().levels
    assert len(held_back.board.rows) - len(free.board.rows) == rows
    assert held_back.shortfall_at(0) - free.shortfall_at(0) == lines
    assert held_back.handicaps == (rows, lines, 100, 100)


def test_the_automatic_handicap_follows_the_lead_and_goes_with_it():
    battle = battle_setup(players_in(0, 0), VERSUS, rounds=5, balance=True).start()
    seen = []
    for loser in (1, 1, 0, 0):
        top_out(battle, loser)
        to_next_round(battle)
        seen.append(battle.levels[0].handicaps)
        assert battle.levels[1].handicaps == (0, 0, 100, 100)
    assert seen == [(2, 0, 85, 150), (4, 0, 70, 200), (2, 0, 85, 150), (0, 0, 100, 100)]


@pytest.mark.parametrize(("game", "count"), [("versus", "attack"), ("survival", "lines"), ("ultra", "score")])
def test_when_the_time_is_up_the_games_own_figure_decides(game, count):
    battle = battle_setup(players_in(0, 0, 0), game_of(game, 1)).start()
    for level, value in zip(battle.levels, (1, 3, 2), strict=True):
        setattr(level.tally, count, value)
    run(battle, 59)
    assert not battle.over
    run(battle, 1)
    assert (battle.over, battle.standings.places) == (True, [3, 1, 2])


def test_a_chain_that_runs_past_the_time_limit_does_not_win_by_that():
    battle = battle_setup(players_in(0, 0), game_of("versus", 1)).start()
    early, late = battle.levels
    early.tick, late.tick, early.tally.attack = 60, 70, 1
    early.lose("Time's up")
    assert battle.contest.last_tick(battle.levels) is None
    late.lose("Time's up")
    assert battle.contest.places(battle.levels, battle.contest.last_tick(battle.levels)) == [1, 2]


def test_to_lose_sooner_ranks_lower():
    battle = battle_setup(players_in(0, 0), game_of("four-wide", 9)).start()
    top_out(battle, 0, 1)
    assert battle.standings.places == [2, 1]


@pytest.mark.parametrize(("game", "is_clinched"), [("sprint", True), ("marathon", False)])
def test_only_a_race_is_won_by_finishing_first(game, is_clinched):
    battle = battle_setup(players_in(0, 0), game_of(game)).start()
    battle.levels[0].tally.score = 100
    battle.levels[0].finish(won=True)
    run(battle, 1)
    assert (battle.over, battle.is_clinched) == (False, is_clinched)


def test_a_party_is_won_on_points_and_ties_go_to_more_wins():
    standings = Standings.at_start(Series((1, 2, 3, 4), party_rounds=3))
    for places in ((1, 2, 3, 4), (4, 2, 1, 3), (4, 2, 3, 1)):
        assert not standings.over
        standings = standings.with_round(places)
    assert (standings.points, standings.places, standings.winners) == ([4, 6, 6, 5], [4, 2, 1, 3], [2])


@pytest.mark.parametrize(
    ("teams", "places", "points"),
    [
        ((1, 2, 3, 4), (1, 1, 1, 1), [0, 0, 0, 0]),
        ((1, 2, 3, 4), (1, 1, 1, 4), [2, 2, 2, 0]),
        ((1, 2, 3, 4), (1, 1, 3, 4), [3, 3, 1, 0]),
        ((1, 1, 2, 2), (1, 1, 2, 2), [2, 2, 0, 0]),
    ],
)
def test_a_tie_shares_the_points_of_its_places(teams, places, points):
    assert Series(teams, party_rounds=3).round_points(places) == points


@pytest.mark.parametrize("game", ["sprint", "ultra"])
def test_with_equal_progress_lasting_longer_counts_and_a_handicap_does_not(game):
    battle = battle_setup([Player(""), Player("", handicap=2), Player("")], game_of(game)).start()
    for level in battle.levels:
        level.finish(won=False)
        run(battle, 2)
    assert battle.standings.places == [3, 2, 1]


def test_whoever_leaves_a_party_is_last_and_it_ends_when_one_side_is_left():
    battle = battle_setup(players_in(0, 0, 0), *[VERSUS] * 5).start()
    for _ in range(2):
        top_out(battle, 1, 2)
        to_next_round(battle)
    battle.apply(Retire(LEFT_MATCH, player=0))
    run(battle, 1)
    top_out(battle, 1)
    assert (battle.over, battle.standings.points, battle.standings.places) == (False, [6, 1, 5], [3, 2, 1])
    to_next_round(battle)
    for seat in (0, 2):
        battle.apply(Retire(LEFT_MATCH, player=seat))
    run(battle, 2)
    assert (battle.over, battle.winner) == (True, 1)


def test_a_boss_has_one_health_for_all_and_even_the_fallen_beat_it():
    session = session_of(battle_setup(players_in(1, 2, 0), BOSS))
    battle, alone = session.game, BOSS.blueprint.goal_for(Measure.DAMAGE).target
    bosses = [level.find(Boss) for level in battle.levels]
    top_out(battle, 0)
    bosses[1].hurt(5)
    for _ in range(3):
        session.step()
    assert [boss.health for boss in bosses[1:]] == [3 * alone - 5] * 2
    assert [level.own_damage for level in battle.levels] == [0, 5, 0]
    bosses[2].hurt(3 * alone - 5)
    assert (play_out(session).won, battle.standings.places) == (True, [1, 1, 1])


def test_a_boss_wins_once_everyone_is_out():
    battle = battle_setup(players_in(0, 0), BOSS).start()
    top_out(battle, 0, 1)
    assert (battle.over, battle.winner, BATTLE.ending_of(battle)) == (True, None, Ending.LOST)


def every_game():
    drawn = (game for seed in range(40) for game in party_games(seed, max(PARTY_ROUNDS.choices)))
    modes = (RoundGame(mode, {}) for mode in MODES.values() if not why_no_battle(mode))
    return {game.mode.title: game for game in (*modes, *drawn)}


def test_bots_play_every_mode_and_every_event_of_a_party_and_it_replays():
    bots = [Player("", bot=2, handicap=1), Player("", bot=4, speed=200)]
    for title, game in every_game().items():
        session = session_of(battle_setup(bots, game._replace(seconds=2)))
        battle = play_out(session)
        assert battle.tick < 180 and battle.levels[1].tally.pieces, title
        session.transcript.finish(battle, "", False)
        assert rerun(session.transcript.replay).game.state() == battle.state(), title


def test_a_bot_keeps_a_combo_going_where_the_game_depends_on_it():
    battle = play_out(session_of(battle_setup([Player("", bot=9), Player("")], game_of("four-wide", 6))))
    assert battle.levels[0].tally.best_combo >= 8


def test_a_party_opens_plainly_never_repeats_a_round_and_ends_in_versus():
    for seed in range(12):
        first, *_, last = games = party_games(seed, 5)
        assert (first.mode.modifiers, last.mode) == ((), MODES["versus"])
        assert first.mode.name not in ("chains", "four-wide")
        assert first.options.get("lines") != 40 and len({repr(game.entry()) for game in games}) == 5


def test_the_games_are_read_once_however_often_they_are_asked_for(monkeypatch):
    options = battle_setup(players_in(0, 0), *party_games(1, 5)).options
    monkeypatch.setattr(type(BATTLE), "_read_game", None)
    assert BATTLE.games(options)[0].blueprint == BATTLE.blueprint_for(options)


def with_game(**changes):
    return {"games": [VERSUS.entry() | changes]}


def with_player(**changes):
    return {"players": [Player("").entry() | changes, Player("", team=1).entry()]}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"games": "versus"}, "games must be"),
        ({"games": [VERSUS.entry()] * 13}, "up to 12"),
        ({"games": [VERSUS.entry(), BOSS.entry()]}, "boss cannot be"),
        ({"games": [RoundGame(MODES["practice"], {}).entry()]}, "cannot be played as a match"),
        (with_game(seconds=-1), "games must be"),
        (with_game(seconds=True), "games must be"),
        (with_game(mode="battle"), "not 'battle'"),
        (with_game(options={"colour": 1}), "no option 'colour'"),
        (with_game(options={"rounds": [[]]}), "rounds must be"),
        (with_game(definition=VERSUS.entry()["definition"] | {"width": 10**9}), "width"),
        (with_player(attack=10**9), "players must be"),
        (with_player(speed=0), "players must be"),
        (with_player(team=[]), "players must be"),
        (with_player(color=True), "players must be"),
        (with_player(team=1), "same team"),
        ({"seat": 2}, "seat must be"),
    ],
)
def test_a_bad_header_is_refused_with_its_reason(options, reason):
    replay = session_of(battle_setup(players_in(0, 0), VERSUS)).transcript.replay
    header = replay.header | {"options": replay.header["options"] | options}
    with pytest.raises(GameError, match=reason):
        Playback(replace(replay, header=header))


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize(("rounds", "title"), [(1, "Team battle"), (2, "Party")])
def test_a_line_up_says_whether_friends_shared_the_screen(people, rounds, title):
    players = [player._replace(here=at < people) for at, player in enumerate(players_in(1, 1, 2, 2))]
    setup = battle_setup(players, *[VERSUS] * rounds)
    assert (setup.opponent.endswith(WITH_FRIENDS), BATTLE.title_for(setup.options)) == (people > 1, title)
