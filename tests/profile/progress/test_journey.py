from tests.profile.progress.history import game
from tetris.game.modes.catalog import STAGES, modified
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.profile.progress.journey import Journey, stage_after

FIRST, SECOND, THIRD = STAGE_NAMES[:3]
LOST = {"won": False, "ranked": False}


def journey(*games):
    return Journey(Records(games))


def test_a_new_player_has_only_the_first_stage():
    new = journey()
    assert (new.current, list(filter(new.is_open, STAGE_NAMES)), new.stars()) == (FIRST, [FIRST], 0)


def test_a_win_opens_the_next_stage_and_stars_add_up_over_games_and_difficulties():
    tidy, quick = (
        game(FIRST, 0, {"difficulty": "hard"}, pieces=55),
        game(FIRST, 1, {"slower": True}, ticks=600),
    )
    records = Records([tidy, quick])
    both = Journey(records)
    assert both.progress[FIRST] == ((True, True, True), 0, "hard")
    assert (both.current, both.is_open(SECOND), both.is_open(THIRD)) == (SECOND, True, False)
    assert (both.stars(WORLDS[0]), both.stars(WORLDS[1])) == (3, 0)
    assert Journey(records, without=quick).progress[FIRST].stars == (True, True, False)


def test_a_lost_game_earns_no_star_though_it_meets_their_targets():
    assert journey(game(FIRST, pieces=20, ticks=600, **LOST)).stars() == 0


def test_two_losses_bring_help_and_three_a_way_round():
    losses = [game(FIRST, number, **LOST) for number in range(3)]
    after = [journey(*losses[:count]) for count in (1, 2, 3)]
    assert [each.progress[FIRST].needs_help for each in after] == [False, True, True]
    assert [each.is_open(SECOND) for each in after] == [False, False, True]
    assert journey(*losses, game(SECOND, 3)).current == THIRD


def test_a_game_given_up_at_once_is_no_loss():
    assert not journey(game(FIRST, pieces=9, **LOST)).progress[FIRST].is_played


def test_a_modified_stage_does_not_count():
    record = game(FIRST)._replace(table=Table.of(modified(STAGES[FIRST], ["big"]), {}))
    assert journey(record).stars() == 0


def test_after_the_last_boss_it_points_at_a_skipped_stage_and_then_at_a_missing_star():
    wins = [game(name, number) for number, name in enumerate(STAGE_NAMES)]
    skipped = journey(*wins[:2], *wins[3:])
    assert (skipped.is_finished, skipped.current, journey(*wins).current) == (True, THIRD, FIRST)
    assert (stage_after(FIRST), stage_after(STAGE_NAMES[-1])) == (STAGES[SECOND], None)
