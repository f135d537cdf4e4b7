from datetime import date, timedelta

from tetris.bot.api import Move, from_cells, openers
from tetris.engine.clears import Spin
from tetris.training.exercises.progress import TrainingResult
from tetris.training.repertoire.builds import PlayedOpening
from tetris.training.repertoire.dealing import Deal, buildable_drill
from tetris.training.repertoire.misses import Miss, miss_in
from tetris.training.repertoire.needs import Urgency, opener_needs

DT, GAMUSHIRO = openers()["dt-cannon"], openers()["gamushiro-stacking"]
STRAY = Move(False, "O", from_cells([(0, 15), (1, 15), (0, 16), (1, 16)]), Spin.NONE)


def opening(opener, followed, is_threatened=False):
    exercise = buildable_drill(opener, 1, 1)
    moves = [Move(False, step.name, step.cells, Spin.FULL) for step in exercise.solution[:followed]] + [STRAY]
    return PlayedOpening(0, "", exercise.definition["queue"], tuple(moves), (is_threatened,) * len(moves))


def test_a_broken_opener_is_found_in_either_bag_with_the_piece_that_broke_it():
    for followed in (5, 7, 10):
        played = opening(DT, followed)
        assert miss_in("k", played, [DT], True) == Miss("k", Deal(played.queue), "dt-cannon", followed + 1)


def test_a_bag_that_could_have_built_one_is_a_miss_except_in_a_race():
    played = opening(DT, 1)
    assert miss_in("k", played, [DT], False) == Miss("k", Deal(played.queue))
    assert miss_in("k", played, [DT], True) is None


def test_it_is_no_miss_to_finish_or_to_give_way_or_to_build_another_or_to_have_no_chance():
    assert miss_in("k", opening(DT, 15), [DT], False) is None
    assert miss_in("k", opening(DT, 5, is_threatened=True), [DT], False) is None
    assert miss_in("k", opening(DT, 7), [GAMUSHIRO, GAMUSHIRO.mirror()], False) is None
    assert miss_in("k", opening(DT, 0)._replace(queue="TSZOJLI"), [openers()["tki-3"]], False) is None


def test_an_opener_is_needed_when_it_is_weak_or_due_or_new():
    today, (weak, due, rested, new) = date(2026, 5, 9), list(openers().values())[:4]
    outcomes = [
        TrainingResult(weak.key, False, today),
        TrainingResult(due.key, True, today - timedelta(1)),
        *[TrainingResult(rested.key, True, today - timedelta(3))] * 3,
    ]
    needs = opener_needs([new, rested, due, weak], outcomes, today)
    assert needs == [(weak, Urgency.WEAK), (due, Urgency.DUE), (new, Urgency.NEW)]


def test_it_is_no_miss_to_keep_the_last_piece_for_a_while():
    tki = openers()["tki-3"].first_bag()
    tki = tki._replace(variants=tki.variants[:1])
    played = opening(tki, 7)
    *stack, spin, stray = played.moves
    assert miss_in("k", played._replace(moves=(*stack, stray, spin)), [tki], False) is None
    assert miss_in("k", played._replace(moves=(*stack, stray)), [tki], False).piece == 7
