import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tetris import new_game, placements
from tetris.bot.bitboard import from_masks, to_cells
from tetris.bot.placements import resting_places
from tetris.engine.clears import Spin

rows = st.text("..X", min_size=10, max_size=10)


def explore(piece):
    """Every resting place and its spins, found by moving the game's own piece one step at a time."""
    found, seen, edge = {}, set(), [piece]
    for here in edge:
        if here.resting:
            found.setdefault(tuple(sorted(here.cells)), set()).add(here.spin)
        options = [here.copy(here.board) for _ in range(5)]
        moved = [
            options[0].shift(-1),
            options[1].shift(1),
            options[2].turn(1),
            options[3].turn(-1),
            not here.resting,
        ]
        options[4].move_down(min(1, here.room_below))
        for option, worked in zip(options, moved, strict=True):
            if worked and (key := (option.state, option.position, option.spin)) not in seen:
                seen.add(key)
                edge.append(option)
    return found


@settings(max_examples=70)
@given(
    st.lists(rows, max_size=8),
    st.sampled_from([0, 0, 11]),
    st.sampled_from("IJLOSTTTZ"),
    st.sampled_from(["t", "all", "all-mini+"]),
    st.sampled_from(["srs", "srs+"]),
)
def test_the_flood_fill_agrees_with_the_game(clutter, padding, name, spins, rotation):
    board = clutter + ["XXXXXXXX.."] * padding
    game = new_game("practice", board=board, queue=name, spins=spins, rotation=rotation)
    expected = explore(game.piece)
    found = resting_places(from_masks(game.board.masks), name, game.rules)
    assert sorted(map(to_cells, found)) == sorted(map(list, expected))
    assert rotation == "srs+" or placements(board, name) == sorted(map(list, expected))
    for cells, spin in found.items():
        possible = expected[tuple(to_cells(cells))]
        assert spin in possible and (spin is Spin.NONE) == (possible == {Spin.NONE})


def test_counts_on_an_empty_board_and_under_a_blocked_spawn():
    assert [len(placements([], name)) for name in "IOTS"] == [17, 9, 34, 17]
    assert placements(["XXXXXXXXX."] * 22, "T") == []


def test_wrong_arguments_are_named():
    with pytest.raises(ValueError, match="name"):
        placements([], "Q")
    with pytest.raises(ValueError, match="board"):
        placements(["X"], "T")
