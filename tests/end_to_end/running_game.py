import json
import os
import subprocess
import sys
import time
from pathlib import Path


class RunningGame:
    """The game in a real window, worked through the X server."""

    def __init__(self, display, report, arguments, python=(sys.executable,)):
        self._report = report
        self.environment = os.environ | {"DISPLAY": display, "WATCH_FILE": str(report)}
        self.window, self._other_windows = "", self._windows()
        command = [*python, Path(__file__).with_name("watched.py"), *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, env=self.environment, text=True, **pipes)

    def _windows(self):
        return set(self.xdotool("search", "--onlyvisible", "--name", "^Tetris$").split())

    def focus(self):
        self.until(lambda now: self._windows() - self._other_windows)
        self.window = self.window or max(self._windows() - self._other_windows)
        self.xdotool("windowactivate", "--sync", self.window)
        self.until(lambda now: now["frames"] > 2)  # While it maps its window, pyglet drops what is typed.

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def keys(self, *keys):
        self.xdotool("key", *keys)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, int(x), int(y), "click", 1)

    @property
    def now(self):
        return json.loads(self._report.read_text()) if self._report.exists() else None

    def until(self, condition, doing=None):
        deadline = time.monotonic() + 30  # Only so that a fault ends the test.
        while not ((now := self.now) and condition(now)):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, now
            if doing:
                doing()
            time.sleep(0.04)
        return now

    def reach(self, scene, age=0):
        return self.until(lambda now: now["scene"] == scene and now["age"] >= age)

    def playing(self):
        return self.until(lambda now: now["running"])["game"]
