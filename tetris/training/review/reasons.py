"""Put a mistake into words."""

from tetris.bot.api import Situation, StackShape, clear_rows, full_rows, height
from tetris.engine.text.words import joined, tr, tr_count
from tetris.game.rules.progress import Measure, counted


def cost_in_words(pieces: int, own: Situation, bots: Situation, rows_not_sent: int) -> str:
    """Describe how the player's position is worse than the bot's after `pieces` pieces."""
    played, better = StackShape.of(own.board), StackShape.of(bots.board)
    holes, rows = played.holes - better.holes, height(own.board) - height(bots.board)
    costs = []
    if rows_not_sent > 0:
        costs.append(counted(Measure.ATTACK, rows_not_sent))
    if holes > 0:
        costs.append(tr_count("{count} hole", "{count} holes", holes))
    if rows > 0:
        costs.append(tr_count("{count} row of height", "{count} rows of height", rows))
    if bots.back_to_back > 0 and not own.back_to_back:
        costs.append(tr("back-to-back"))
    if better.has_t_slot and not played.has_t_slot:
        costs.append(tr("a T-slot"))
    listed = joined(", ", costs[:3]) or tr("a less even stack")
    return tr_count(
        "Its cost, {count} piece on: {costs}.", "Its cost, {count} pieces on: {costs}.", pieces, costs=listed
    )


def explain(board: int, played: int, better: int) -> str:
    """Say in a few words why the played move is worse than the better one."""
    before = StackShape.of(board)
    own, bots = (StackShape.of(clear_rows(board | cells)) for cells in (played, better))
    own_lines, bots_lines = (full_rows(board | cells).bit_count() for cells in (played, better))
    if before.ready_rows >= 2 and played & before.well and not own_lines:
        return tr("Covered the well")
    if own.holes > max(before.holes, bots.holes) and not own.has_t_slot:
        return tr("Made a hole")
    if bots_lines > own_lines:
        return tr("Missed a clear")
    if bots.has_t_slot and not own.has_t_slot:
        return tr("Closed a T-slot") if before.has_t_slot else tr("Missed a T-slot")
    if own_lines > bots_lines:
        return tr("Cleared too early")
    if own.bumpiness > bots.bumpiness:
        return tr("Left the stack uneven")
    return tr("Left no good place for the next pieces")
