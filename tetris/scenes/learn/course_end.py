"""The dialog at the end of a course."""

from functools import partial

from tetris.engine.text.words import tr
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.courses import Course
from tetris.ui.widgets.items import Action


def what_next(shell: Shell, course: Course, failure: str) -> QuestionScene:
    """`failure` says why no exercise could be dealt. It is empty if the course has simply ended."""
    answers = [Action(tr("Play a game"), partial(play_a_game, shell)), Action(tr("Back"), shell.scenes.pop)]
    title, text = tr("All done"), course.closing_text
    if failure:
        title, text = tr("Not dealt"), tr("Sorry: {failure}.", failure=failure)
    elif next_course := course.next_course:
        train = partial(shell.go.train, next_course)
        answers.insert(0, answer(shell, tr("Next: {title}", title=next_course.title), train))
    return QuestionScene(shell, title, [text], answers)


def play_a_game(shell: Shell) -> None:
    shell.scenes.pop_to_root()
    shell.go.play_menu()
