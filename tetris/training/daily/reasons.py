"""The sentences that say why a lesson is suggested."""

from tetris.engine.text.words import tr
from tetris.training.exercises.lessons import FIRST_LESSON

LESSON_REASONS = {
    FIRST_LESSON: tr("Begin with the keys. It takes a minute."),
    "flat": tr("Your stack tops out before many lines are cleared."),
    "tetris": tr("Most of your lines go in small clears, which earn the least."),
    "t-spin-double": tr("You seldom use T-spins. A double sends as much as four lines."),
}
