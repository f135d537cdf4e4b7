import array
import os
import subprocess
import time

import pytest


def wait_until(condition, seconds=45):
    deadline = time.monotonic() + seconds  # Only so that a fault ends the trial.
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class SoundServer:
    """A private PulseAudio with one device, which can be listened to, taken away and given back."""

    def __init__(self, folder):
        self._folder, self._process = folder, None
        self.address = f"unix:{folder}/socket"

    def plug_in(self):
        modules = (
            "module-null-sink",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket",
        )
        command = [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            *(f"--load={each}" for each in modules),
        ]
        private = os.environ | {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self._process = subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL)
        wait_until(
            lambda: not subprocess.run(["pactl", "-s", self.address, "info"], capture_output=True).returncode
        )

    def unplug(self):
        self._process.terminate()
        self._process.wait()

    def is_loud(self):
        """In the next half second."""
        command = [
            "pacat",
            "-r",
            "-s",
            self.address,
            "-d",
            "null.monitor",
            "--latency-msec=50",
            "--format=s16le",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as recorder:
            samples = array.array("h", recorder.stdout.read(88_200))
            recorder.kill()
        return max(map(abs, samples), default=0) > 200


@pytest.fixture
def sound(tmp_path_factory, monkeypatch):
    server = SoundServer(tmp_path_factory.mktemp("pa"))
    monkeypatch.setenv("PULSE_SERVER", server.address)
    monkeypatch.delenv("PYGLET_AUDIO")
    server.plug_in()
    yield server
    server.unplug()


@pytest.fixture(autouse=True)
def fresh_wine():
    """Its server keeps to the display and the sound device that it first met."""
    yield
    if "WINEPREFIX" in os.environ:
        subprocess.run(["wineserver", "-k"])
        subprocess.run(["wineserver", "-w"])
