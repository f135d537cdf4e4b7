"""Delivering the attacks of a battle that is played on this computer alone."""

from tetris.engine.commands import Incoming
from tetris.game.versus.battle import Battle
from tetris.play.controllers import Action, Controller


class AttackRouter(Controller):
    """This controller turns the rows that each player sends into a recorded command for their target."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        for level in battle.levels:  # In a battle that goes on from a replay, these have been delivered.
            level.take_sent()

    def poll(self) -> list[Action]:
        battle = self._battle
        sent = [(sender, rows) for sender, level in enumerate(battle.levels) for rows in level.take_sent()]
        if not sent or not battle.takes_input():
            return []
        targets = battle.targets
        return [
            Incoming(rows, sender, player=recipient)
            for sender, rows in sent
            for recipient in battle.contest.recipients(sender, targets)
        ]

    def stop(self) -> list[Action]:
        """An attack that was made since the last tick is delivered now, so that the saved game has it."""
        return self.poll()
