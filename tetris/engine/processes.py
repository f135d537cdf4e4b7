"""Starting programs that are not ours."""

import os
import sys


def system_environment() -> dict[str, str]:
    """Give the environment as it was before a bundle put its own libraries first."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
