"""The plate above the wells of a battle: the round and its clock, or the boss that everyone is fighting."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import BossHurt, Cue, Event
from tetris.engine.text.words import Figure, joined, tr
from tetris.game.mechanics.boss import PHASES, Boss
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.versus.match import PlayerEvents
from tetris.ui.views.round_status import RoundStatus
from tetris.ui.widgets.basics import meter, size_to_fit
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.portrait import Avatar, Portrait

_HURRY_SECONDS, _HURT_SECONDS = 10, 0.8
_PHASE_COLORS = ("good", "gold", "danger")


class Scoreboard:
    """A scoreboard names the round's game, says how it is won, and shows its clock."""

    def __init__(self, status: RoundStatus) -> None:
        self._status = status

    def listen(self, events: list[Event]) -> None:
        """React to the match's events."""

    def update(self, seconds: float) -> None:
        """Run the animations."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        status = self._status
        words, dial = box.split_left(box.width - 104, 4)
        left = status.seconds_left
        color = "card" if left is None else "danger" if left <= _HURRY_SECONDS else "piece.J"
        face = block(canvas, dial, color)
        lettering(canvas, status.clock, *face.center, 28, face.width - 10)
        canvas.rectangle(*words, "panel", 0.9, radius=12)
        count = Figure(f"{status.index + 1}/{status.party_rounds}") if status.party_rounds else ""
        title = joined(" · ", [count, status.game.mode.title if status.game else ""])
        (x, y), room = words.center, words.width - 20
        has_advice = words.width > 300
        size = size_to_fit(canvas, title, room, 18)
        canvas.text(title, x, y - 11 if has_advice else y, size, "gold", align="center", room=room)
        if has_advice:
            canvas.text(status.how_to_win, x, y + 12, 16, align="center", face="body", room=room)


class BossScoreboard(Scoreboard):
    """This scoreboard shows the boss's face, its one bar of health, and its next move."""

    def __init__(self, status: RoundStatus) -> None:
        super().__init__(status)
        self._portrait = Portrait(Avatar(self._boss.opponent))
        self._trail, self._hurt_age = float(self._boss.health), _HURT_SECONDS

    @property
    def _boss(self) -> Boss:
        """Return the most hurt copy of the boss, since a player who is out hears of no more damage."""
        bosses = filter(None, (level.find(Boss) for level in self._status.levels))
        return min(bosses, key=lambda boss: (boss.health, boss.level.over))

    def listen(self, events: list[Event]) -> None:
        for event in (each for own in events if isinstance(own, PlayerEvents) for each in own.events):
            if isinstance(event, BossHurt):
                self._hurt_age = 0.0
            elif event is Cue.BOSS_STRUCK:
                self._portrait.attack()

    def update(self, seconds: float) -> None:
        health = self._boss.health
        self._hurt_age += seconds
        if self._hurt_age > _HURT_SECONDS / 2:
            self._trail += (health - self._trail) * min(1.0, seconds * 6)
        is_decided = not health or all(level.over for level in self._status.levels)
        self._portrait.update(seconds, self._hurt_age < _HURT_SECONDS, health > 0 if is_decided else None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        boss = self._boss
        color = _PHASE_COLORS[boss.phase - 1]
        face, plate = box.split_left(box.height)
        plate = plate.centered(plate.width, min(plate.height, 66))
        canvas.rectangle(*plate, "panel", 0.92, radius=12)
        self._portrait.draw(canvas, face.inset(-4))
        inside, y = plate.inset(12, 0), plate.y + plate.height * 0.3
        health = Figure(f"{boss.health}/{boss.full_health}")
        canvas.text(health, inside.right, y, 17, color, align="right")
        name, middle = inside.split_left(min(130, inside.width - 90))
        canvas.text(OPPONENTS[boss.opponent], name.x, y, 19, room=name.width)
        if middle.width > 280 and boss.health:
            move = tr("Next: {move}", move=boss.next_move.title)
            time = "" if self._status.seconds_left is None else self._status.clock
            note = joined(" · ", [move, time])
            canvas.text(note, middle.x + 8, y, 16, "dim", face="body", room=middle.width - 110)
        if middle.width > 280 and boss.health == boss.full_health:
            advice = Box(plate.x, plate.bottom + 2, plate.width, 24)
            canvas.rectangle(*advice, "panel", 0.92, radius=12)
            text = tr("Clear lines to hurt the boss.")
            canvas.text(text, *advice.center, 16, "gold", align="center", face="body", room=inside.width)
        bar = Box(inside.x, plate.y + plate.height * 0.55, inside.width, plate.height * 0.28)
        meter(canvas, bar, self._trail / boss.full_health if boss.health else 0, "white")
        meter(canvas, bar, boss.health / boss.full_health, color)
        for phase in range(1, PHASES):
            canvas.rectangle(bar.x + bar.width * phase / PHASES - 1, bar.y, 3, bar.height, "panel")


def scoreboard_for(status: RoundStatus) -> Scoreboard:
    return BossScoreboard(status) if status.has_boss else Scoreboard(status)
