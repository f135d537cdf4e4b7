import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tetris import new_game, placements
from tetris.bot.bitboard import from_masks, to_cells
from tetris.bot.placements import resting_places
from tetris.engine.clears import Spin

rows = st.text("..X", min_size=10, max_size=10)


def explore(piece, turns):
    """Every resting place and its spins, found by moving the game's own piece one step at a time."""
    found, seen, edge = {}, set(), [piece]
    for here in edge:
        if here.resting:
            found.setdefault(tuple(sorted(here.cells)), set()).add(here.spin)
        options = left, right, lower, *turned = [here.copy(here.board) for _ in range(3 + len(turns))]
        moved = [left.shift(-1), right.shift(1), not here.resting]
        moved += [option.turn(quarters) for option, quarters in zip(turned, turns, strict=True)]
        lower.move_down(min(1, here.room_below))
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
@example(["XXXXX.XXXX", "XXXXX..XXX"], 0, "L", "t", "srs+")  # Only a half turn reaches the slot.
def test_the_flood_fill_agrees_with_the_game(clutter, padding, name, spins, rotation):
    board = clutter + ["XXXXXXXX.."] * padding
    game = new_game("practice", board=board, queue=name, spins=spins, rotation=rotation)
    expected = explore(game.piece, (1, -1, 2) if rotation == "srs+" else (1, -1))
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
