"""All that differs by operating system. Each class can be made anywhere, so each can be tested anywhere."""

import sys

from tetris.frontend.systems.linux import Linux
from tetris.frontend.systems.macos import MacOS
from tetris.frontend.systems.system import System
from tetris.frontend.systems.windows import Windows

SYSTEM: System = {"linux": Linux, "win32": Windows, "darwin": MacOS}.get(sys.platform, System)()
