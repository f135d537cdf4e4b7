import gc
import os
import shutil
import subprocess
import sys
import time
from unittest import mock

import platformdirs
import pytest
from hypothesis import settings

from tests.support import Driver

os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["LP_NUM_THREADS"] = "0"  # Software OpenGL needs no threads, since the tests fill every core.
os.environ["LANGUAGE"] = "en"
os.environ["PYGLET_AUDIO"] = "silent"
os.environ["TETRIS_BIND"] = "127.0.0.1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process that a test starts compiles everything.
if sys.platform == "linux":
    os.environ["ARCADE_HEADLESS"] = "1"  # For this process; real windows run in others.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
gc.set_threshold(20_000)  # As the game does.


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would go through every test that was collected.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's real files."""
    monkeypatch.delenv("ARCADE_HEADLESS", raising=False)
    monkeypatch.setenv("TETRIS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)  # For what cannot be saved.
    return tmp_path / "home"


@pytest.fixture
def new_driver():
    """Starts another copy of the game, on the same files."""
    drivers = []

    def start():
        drivers.append(Driver())
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.close()


@pytest.fixture
def driver(new_driver):
    return new_driver()


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def opengl():
    probe = (
        "from tetris.app.desktop.graphics import starting_graphics\n"
        "with starting_graphics(offscreen=True):\n"
        "    import arcade; arcade.Window(64, 64, visible=False, antialiasing=False)"
    )
    result = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
    if result.returncode:
        unavailable(f"no OpenGL 3.3: {result.stderr.splitlines()[-1:]}")


@pytest.fixture(scope="session")
def camera(opengl):
    from tetris.app.desktop.graphics import starting_graphics

    with mock.patch.dict(os.environ, DISPLAY=""), starting_graphics(offscreen=True):
        from tetris.app.desktop.drawing.offscreen import OffscreenRenderer

        return OffscreenRenderer()


@pytest.fixture(scope="session")
def display(opengl):
    """A private X server with a window manager."""
    if sys.platform != "linux":
        pytest.skip("these tests work the window through X11")
    if missing := [
        tool for tool in ("Xvfb", "xdotool", "openbox", "setxkbmap", "xrdb") if not shutil.which(tool)
    ]:
        unavailable(f"window tests need {', '.join(missing)}")
    quiet = {"stderr": subprocess.DEVNULL}
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **quiet) as server:
        environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        with subprocess.Popen(["openbox"], env=environment, **quiet) as manager:
            for _ in range(200):
                if not subprocess.run(
                    ["xdotool", "get_desktop"], env=environment, capture_output=True
                ).returncode:
                    break
                time.sleep(0.05)
            yield environment["DISPLAY"]
            manager.kill()
        server.terminate()
