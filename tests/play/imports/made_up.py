"""Imported games as a reader would yield them, made by hand from flat I pieces and O pieces."""

from tetris.game.rules.shapes import TETROMINOES
from tetris.play.imports.games import (
    GameKind,
    HoldStep,
    ImportedGame,
    LockStep,
    MeterStep,
    MoveStep,
    PlayedRound,
    PlayerGame,
    RefusedRound,
    RiseStep,
    Site,
    SpawnStep,
)

DATE = "2026-01-02T03:04:05+00:00"
_FORMS = {shape.name: shape.forms[0] for shape in TETROMINOES}


def piece(frame, name, column, row, **told):
    """The piece shifts after 10 frames, and after 30 is dropped with its bottom left on this cell."""
    form = _FORMS[name]
    x, y = column - form.left, row - form.bottom
    return (
        SpawnStep(frame, name, 0, 3, 20),
        MoveStep(frame + 10, 0, x, 20),
        LockStep(frame + 30, name, 0, x, y, form.at(x, y), True, **told),
    )


def clearer(name, keys=3):
    """Hold a T, and then clear two rows with I I I I O: a perfect clear that adds two to the chain."""
    steps = [SpawnStep(0, "T", 0, 3, 20), HoldStep(0)]
    for count, (column, row) in enumerate([(0, 0), (4, 0), (0, 1), (4, 1)], 1):
        steps += piece(30 * count - 30, "I", column, row, score=40 * count, keys=keys * count)
    clear = {"lines": 2, "difficult": True, "perfect": True, "attacks": (1, 5), "sent": 6}
    steps += piece(120, "O", 8, 0, score=4000, keys=keys * 5, **clear)
    steps += piece(150, "I", 0, 0, score=4040, keys=keys * 6, chain=2)
    steps.append(SpawnStep(180, "S", 0, 3, 20))
    return PlayerGame(name, tuple(steps), "TIIIIOISZJLTOSZJL", 400, True, False, ("IIII......",), 4040)


def buried(name):
    """Stack O pieces over the left. Six rows arrive, are due on frame 175, and rise at the next lock."""
    steps = [step for count in range(5) for step in piece(30 * count, "O", 0, 2 * count)]
    spawn, move, lock = piece(150, "O", 0, 10)
    steps += [spawn, MeterStep(152, ((6, None),)), MeterStep(155, ((6, 175),)), move, lock]
    steps += [RiseStep(180, (9, 9, 9, 9, 9, 4)), MeterStep(180, ()), SpawnStep(180, "L", 0, 3, 20)]
    board = ("OO........",) * 12 + ("XXXXXXXXX.",) * 5 + ("XXXX.XXXXX",)
    return PlayerGame(name, tuple(steps), "OOOOOOLJSZTI", 390, False, True, board)


def match(rival="Bo", cause="its totals differ"):
    """Ada wins the first round and the second, which is refused. Her rival wins the third."""
    rounds = (
        PlayedRound(1, (clearer("Ada"), buried(rival))),
        RefusedRound(2, cause, "Ada"),
        PlayedRound(3, (clearer(rival), buried("Ada"))),
    )
    return ImportedGame(
        Site.TETRIO, GameKind.LEAGUE, DATE, ("Ada", rival), rounds, "srs+", "all-mini+", "charging"
    )


def solo(site, kind, goal=0, keys=3):
    return ImportedGame(site, kind, DATE, ("Ada",), (PlayedRound(1, (clearer("Ada", keys),)),), goal=goal)
