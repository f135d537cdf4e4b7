"""Makes resources/puzzles/ from the bot's own games and from the perfect-clear solver.

The training log knows a puzzle by its file and number, so a released one must stay where it is.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from tetris.bot.bitboard import BELOW, full_rows, to_cells, without_rows
from tetris.bot.bot_player import HANDLING
from tetris.bot.placements import bitboard_of, resting_places
from tetris.bot.solving.building import BuildSite, Hand, build_order
from tetris.bot.solving.targets import drawing_of, parse_target
from tetris.bot.solving.tiling import tilings
from tetris.bot.strengths import STRENGTHS
from tetris.engine.clears import Spin
from tetris.engine.rng import Rng, Stream
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session, play_pieces
from tetris.training.exercises.clear_drills import unfinished_clear
from tetris.training.review.placements import Placement
from tetris.training.review.tracking import rounds_in

FOLDER = Path(__file__).parent.parent / "puzzles"
HIGHEST_STACK = 8
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
SPINS = {1: "single", 2: "double", 3: "triple"}
Outcomes = Sequence[tuple[int, Spin]]
"""The lines and spin of each piece so far."""


class Puzzle(NamedTuple):
    say: str
    goal: str
    queue: str
    order: str
    drawing: list[str]


def played(mode: str, first_seed: int) -> Iterator[list[Placement]]:
    for seed in count(first_seed):
        session = bot_session(Setup.checked(mode, seed, HANDLING), STRENGTHS[7])
        list(play_pieces(session, 50))
        assert session.transcript
        yield rounds_in(session.transcript.replay)[0].sides[0].placements


def ways(board: int, hand: Hand, wins: Callable[[Outcomes], bool], so_far: Outcomes = ()) -> Iterator[int]:
    """The length of each way to win."""
    for name, later in hand.choices():
        for cells, spin in resting_places(board, name).items():
            full = full_rows(board | cells)
            outcomes = (*so_far, (full.bit_count(), spin))
            if wins(outcomes):
                yield len(outcomes)
            else:
                yield from ways(without_rows(board | cells, full), later, wins, outcomes)


Aim = tuple[str, str, Callable[[Outcomes], bool]]
"""In words, as a goal, and as a test."""


def lines_aim(run: Sequence[Placement]) -> Aim | None:
    lines = sum(each.lines for each in run)
    aim: Aim = (
        f"Clear {NUMBERS[min(lines, 7)]} lines",
        f"lines = {lines}",
        lambda so_far: sum(n for n, _ in so_far) >= lines,
    )
    return (
        aim
        if 2 <= lines <= 7 and run[-1].lines and all(each.move.spin is Spin.NONE for each in run)
        else None
    )


def spin_aim(run: Sequence[Placement]) -> Aim | None:
    lines = run[-1].lines
    if not lines or run[-1].move.spin is not Spin.FULL or any(each.move.name == "T" for each in run[:-1]):
        return None
    return (
        f"Make a T-spin {SPINS[lines]}",
        f"t_spin_{SPINS[lines]}s = 1",
        lambda so_far: so_far[-1] == (lines, Spin.FULL),
    )


def combo_aim(run: Sequence[Placement]) -> Aim | None:
    pieces = len(run)
    aim: Aim = (
        "Clear a line every time",
        f"combo = {pieces - 1}",
        lambda so_far: sum(n > 0 for n, _ in so_far) == pieces,
    )
    return aim if all(each.lines for each in run) else None


def from_games(
    mode: str, seed: int, pieces: int, aim_of: Callable[[Sequence[Placement]], Aim | None]
) -> Iterator[Puzzle]:
    """One a game. It needs all its pieces and has few solutions. From three, the last comes first."""
    for placements in played(mode, seed):
        for start in range(8, len(placements) - pieces):
            run = placements[start : start + pieces]
            if len(run[0].rows) > HIGHEST_STACK or not (aim := aim_of(run)):
                continue
            order, board = "".join(each.move.name for each in run), run[0].rows[::-1]
            drawing = drawing_of(board, [(each.move.name, to_cells(each.move.cells)) for each in run])
            queue = order if pieces < 3 else order[-1] + order[:-1]
            if not is_built_in_order(drawing, order, aim_of is spin_aim) or not is_unchanged(run):
                continue
            lengths = list(islice(ways(bitboard_of(board), Hand(queue), aim[2]), 3 * pieces + 1))
            if len(lengths) <= 3 * pieces and set(lengths) == {pieces}:
                with_what = "this piece" if pieces == 1 else f"these {NUMBERS[pieces]} pieces"
                yield Puzzle(f"{aim[0]}, with {with_what}.", aim[1], queue, order, drawing)
                break


def is_unchanged(run: Sequence[Placement]) -> bool:
    """No garbage rose meanwhile."""
    boards = (each.situation.board | each.move.cells for each in run)
    return [without_rows(each, full_rows(each)) for each in boards][:-1] == [
        each.situation.board for each in run[1:]
    ]


def is_built_in_order(drawing: list[str], order: str, spun: bool) -> bool:
    try:
        return len(set(order)) == len(order) and bool(
            build_order(*parse_target(drawing, spun), Hand(order, has_hold=False))
        )
    except ValueError:
        return False


def perfect_clears(seed: int, pieces: int) -> Iterator[Puzzle]:
    """Each has just one solution."""
    rng = Rng(seed, Stream.PIECES)
    while True:
        board, steps = unfinished_clear(pieces, rng)
        queue, filled = "".join(rng.shuffled(step.name for step in steps)), bitboard_of(board)
        covers = filter(None, tilings(BELOW[4] ^ filled, queue))
        solutions = list(
            islice(filter(None, (build_order(BuildSite(filled), cover, Hand(queue)) for cover in covers)), 2)
        )
        if len(solutions) == 1:
            order = "".join(step.name for step in solutions[0])
            drawing = drawing_of(board, [(step.name, to_cells(step.cells)) for step in solutions[0]])
            if is_built_in_order(drawing, order, spun=False):
                yield Puzzle(
                    f"Empty the well, with these {NUMBERS[pieces]} pieces.",
                    "perfect_clears = 1",
                    queue,
                    order,
                    drawing,
                )


def chapters() -> Iterator[tuple[str, str, str, list[Iterator[Puzzle]]]]:
    """Each takes five puzzles from each of its sources."""
    yield (
        "First clears",
        "One or two pieces, and one right place.",
        "S",
        [from_games("dig", 100, 1, lines_aim), from_games("dig", 200, 2, lines_aim)],
    )
    yield (
        "Spins",
        "Find the slot, or finish it.",
        "T",
        [from_games("ultra", 300, 1, spin_aim), from_games("ultra", 400, 2, spin_aim)],
    )
    yield (
        "Small perfect clears",
        "Two or three pieces empty the well.",
        "O",
        [perfect_clears(1, 2), perfect_clears(2, 3)],
    )
    yield (
        "Looking ahead",
        "Three pieces, and the hold.",
        "J",
        [from_games("dig", 500, 3, combo_aim), from_games("dig", 600, 3, lines_aim)],
    )
    yield (
        "Build the slot",
        "The T comes first, and its slot is not there yet.",
        "H",
        [from_games("ultra", 700, 3, spin_aim), from_games("ultra", 800, 3, spin_aim)],
    )
    yield (
        "Perfect clears",
        "Four or five pieces, and one solution.",
        "L",
        [perfect_clears(3, 4), perfect_clears(4, 5)],
    )
    yield (
        "Hard perfect clears",
        "Six pieces, and one solution.",
        "Z",
        [perfect_clears(5, 6), perfect_clears(6, 6)],
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for number, (title, about, emblem, sources) in enumerate(chapters(), 1):
        lines = [f'name = "{title}"', f'about = "{about}"', f'emblem = "{emblem}"']
        for puzzle in (puzzle for source in sources for puzzle in islice(source, 5)):
            lines += ["", "[[steps]]", f'say = "{puzzle.say}"', f'queue = "{puzzle.queue}"']
            lines += [f'order = "{puzzle.order}"', f"goal = {{ {puzzle.goal} }}", "board = ["]
            lines += [*(f'    "{row}",' for row in puzzle.drawing), "]"]
        (FOLDER / f"{number}-{title.lower().replace(' ', '-')}.toml").write_text("\n".join([*lines, ""]))


if __name__ == "__main__":
    main()
