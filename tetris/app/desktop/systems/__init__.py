"""Everything that differs by operating system. Each class can be created and tested on any system."""

import sys

from tetris.app.desktop.systems.linux import Linux
from tetris.app.desktop.systems.macos import MacOS
from tetris.app.desktop.systems.system import System
from tetris.app.desktop.systems.windows import Windows

SYSTEM: System = {"linux": Linux, "win32": Windows, "darwin": MacOS}.get(sys.platform, System)()
