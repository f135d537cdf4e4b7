"""A simple player of the maze. It reads `state()` and presses buttons."""

from tetris import Button

STEPS = {Button.LEFT: (-1, 0), Button.RIGHT: (1, 0), Button.UP: (0, -1), Button.DOWN: (0, 1)}


def forage(state):
    """The way to the nearest dot that no ghost can reach first, or else to the farthest such tile."""
    field = state["field"]

    def spread(edge, may_enter=lambda tile, steps: True):
        found = dict.fromkeys(edge, (0, None))
        for x, y in edge:
            steps, first = found[x, y]
            for button, (dx, dy) in STEPS.items():
                tile = (x + dx) % len(field[0]), y + dy
                if tile not in found and field[tile[1]][tile[0]] != "#" and may_enter(tile, steps + 1):
                    found[tile] = steps + 1, first or button
                    edge.append(tile)
        return found

    hunters = [
        (ghost["x"], ghost["y"]) for ghost in state["ghosts"] if ghost["state"] in ("roaming", "leaving")
    ]
    danger = spread(hunters, lambda tile, steps: steps < 14)
    safe = spread(
        [(state["player"]["x"], state["player"]["y"])],
        lambda tile, steps: steps + 2 < danger.get(tile, (999,))[0],
    )
    goal = next((tile for tile in safe if field[tile[1]][tile[0]] == "."), list(safe)[-1])
    return safe[goal][1]
