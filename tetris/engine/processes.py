"""Starting external programs."""

import os
import subprocess
import sys


def system_environment() -> dict[str, str]:
    """Return the environment as it was before a frozen build put its own libraries on the search path."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def launch(command: list[str]) -> None:
    """Start a program of the desktop, and do not wait for it. Raises OSError."""
    subprocess.Popen(command, env=system_environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
