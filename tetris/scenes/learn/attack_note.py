"""The attack table, for puzzles that count rows. Players who come from other games know other tables."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.training.exercises.exercise import Exercise
from tetris.training.puzzles.puzzle import PuzzleExercise, PuzzleTheme
from tetris.ui.widgets.basics import paragraphs

_NOTE = Box(44, 548, 270, 112)
_THEMES_WITH_ATTACKS = (PuzzleTheme.FINISH, PuzzleTheme.SURVIVE)


def draw_attack_note(canvas: Canvas, exercise: Exercise | None) -> None:
    if isinstance(exercise, PuzzleExercise) and exercise.puzzle.theme in _THEMES_WITH_ATTACKS:
        text = tr(
            "Attack: double 1, triple 2, Tetris 4, T-spin 2 a line. Back-to-back +1. "
            "Combo +1 from the third clear, +2 from the fifth."
        )
        paragraphs(canvas, [text], _NOTE, "dim", 16)
