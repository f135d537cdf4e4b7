"""The animation between scenes. A new scene takes input from its first frame, even while it slides in."""

from tetris.engine.canvas import Canvas
from tetris.engine.scene import Scene
from tetris.ui.widgets.basics import ease_out

_SECONDS = 0.26
_SLIDE = 46


class SceneTransition:
    """A transition slides a new scene in from the right, and a scene that is returned to from the left."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._depth = self._side = 0
        self._age = _SECONDS

    def update(self, seconds: float, scene: Scene, depth: int) -> None:
        self._age += seconds
        if scene is not self._scene:
            is_restart = type(scene) is type(self._scene) and depth == self._depth
            self._side = 1 if depth > self._depth else -1 if depth < self._depth else 0
            self._scene, self._depth, self._age = scene, depth, _SECONDS if is_restart else 0

    def applied_to(self, canvas: Canvas) -> Canvas:
        if self._age >= _SECONDS:
            return canvas
        arrived = ease_out(self._age / _SECONDS)
        slide = _SLIDE * (1 - arrived) * canvas.decor.effects
        return canvas.child(slide * self._side, 0 if self._side else slide / 2, alpha=0.25 + 0.75 * arrived)
