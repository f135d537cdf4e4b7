import os
import subprocess
import sys
from textwrap import dedent

import pytest


@pytest.fixture
def on_x11(display):
    """Runs a script in another process, since this one's windows are headless."""

    def run(script, **variables):
        source = "import arcade, pyglet\nfrom tetris.app.desktop.internals import *\n" + dedent(script)
        environment = os.environ | {"DISPLAY": display} | variables
        result = subprocess.run(
            [sys.executable, "-c", source], env=environment, capture_output=True, text=True, timeout=60
        )
        assert result.returncode == 0, result.stderr

    return run
