"""How a scene comes on. It takes input from its first frame."""

from tetris.engine.canvas import Canvas
from tetris.engine.scene import Scene
from tetris.ui.widgets.basics import ease_out

_SECONDS = 0.26
_SLIDE = 46


class Entrance:
    """A deeper scene slides in from the right, and one that is returned to from the left."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._depth = self._side = 0
        self._age = _SECONDS

    def update(self, seconds: float, scene: Scene, depth: int) -> None:
        self._age += seconds
        if scene is not self._scene:
            is_restart = type(scene) is type(self._scene) and depth == self._depth
            self._side = (depth > self._depth) - (depth < self._depth)
            self._scene, self._depth, self._age = scene, depth, _SECONDS * is_restart

    def applied_to(self, canvas: Canvas) -> Canvas:
        if self._age >= _SECONDS:
            return canvas
        arrived = ease_out(self._age / _SECONDS)
        slide = _SLIDE * (1 - arrived) * canvas.decor.effects
        return canvas.child(slide * self._side, slide / 2 * (not self._side), alpha=0.25 + 0.75 * arrived)
