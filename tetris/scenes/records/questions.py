"""The questions that the list of games asks: whose a game is, and what to do with the short tries."""

from collections.abc import Callable
from functools import partial

from tetris.engine.text.words import tr, tr_count
from tetris.play.header import BOT_MARK
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import SHORT_TRY_SECONDS, Record
from tetris.profile.games.suspended import Suspended
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Action


def whose_question(
    shell: Shell, archive: Archive, game: Record | Suspended, description: str
) -> QuestionScene:
    """Ask about the one game and, if another computer recorded it, about all the games from there."""
    mine = archive.is_mine(game)
    is_from_elsewhere = game.owner not in ("", BOT_MARK, archive.ownership.mark)

    def set_for_whole_computer() -> None:
        archive.set_ownership(game.owner, not mine)
        if archive.is_mine(game) == mine:  # An earlier answer about this game overrode it.
            archive.set_ownership(game.game_key, not mine)

    answers = [Action(tr("Leave it so"), shell.scenes.pop)]
    if is_from_elsewhere:
        label = (
            tr("All from that computer are someone else’s") if mine else tr("All from that computer are mine")
        )
        answers.append(answer(shell, label, set_for_whole_computer))
    if isinstance(game, Record) or not is_from_elsewhere:  # A game gets a new key as it is finished.
        label = tr("This game is someone else’s") if mine else tr("This game is mine")
        answers.append(answer(shell, label, partial(archive.set_ownership, game.game_key, not mine)))
    if mine:
        state = tr("It counts as yours. Someone else’s game stays in the list, and counts towards nothing.")
    else:
        state = tr("It counts as someone else’s, so it is not in your scores, medals or totals.")
    return QuestionScene(shell, tr("Whose game is this?"), [description, state], answers)


def short_tries_question(
    shell: Shell, archive: Archive, are_listed: bool, toggle: Callable[[], None]
) -> QuestionScene:
    tries = archive.records.short_tries()
    lines = [
        tr(
            "These are the games that ended unranked within {seconds} seconds. Deleting them takes them out"
            " of your totals too, and cannot be undone.",
            seconds=SHORT_TRY_SECONDS,
        ),
        "",
    ]
    delete = tr_count("Delete {count} short try", "Delete {count} short tries", len(tries))
    answers = [
        answer(shell, tr("Hide short tries") if are_listed else tr("Show short tries"), toggle),
        answer(shell, delete, partial(archive.delete_all, tries)),
    ]
    return QuestionScene(shell, tr("Short tries: {count}", count=len(tries)), lines, answers)
