# PyInstaller's recipe; .ci/bundle runs it.
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

here = Path(SPECPATH)
root = here.parent.parent
sys.path.insert(0, str(root))

from tetris.app.cli.doctor import LIBRARIES
from tetris.app.desktop.drawing.icon import icon

picture = Path(workpath, "icon.png")
icon(256).save(picture)

NEVER_LOADED = (here / "never_loaded.txt").read_text().split()
# Linux's graphics driver loads these too, and needs the system's own versions.
SYSTEM_LIBRARIES = re.compile(r"lib(stdc\+\+|gcc_s|mvec|E?GL\w*|X\w+|xcb[a-z-]*|drm|font[a-z]*|freetype|openal|pulse\w*|sndfile)\.so")


def modules_in(package, folder="."):
    """By their files, since importing them would need a display."""
    top = Path(find_spec(package).origin).parent
    names = (".".join(file.relative_to(top.parent).with_suffix("").parts) for file in (top / folder).rglob("*.py"))
    return [name.removesuffix(".__init__") for name in names if "experimental" not in name]


analysis = Analysis(
    [here / "start.py"],
    pathex=[root],
    hookspath=[here],
    excludes=NEVER_LOADED,
    # These are imported by name, as they are needed.
    hiddenimports=[
        *modules_in("arcade", "gl/backends"),
        *(name for package in ("tetris", "pyglet", "websockets", "zeroconf", "truststore") for name in modules_in(package)),
    ],
    datas=[
        (root / "LICENSE", "."),
        *((each, f"resources/{each.name}") for each in (root / "resources").iterdir() if each.name != "generators"),
        *(each for name in ("tetris-arcade", *LIBRARIES) for each in copy_metadata(name)),
    ],
)
binaries = [each for each in analysis.binaries if not SYSTEM_LIBRARIES.match(each[0])]
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=str(picture))


programs = [program("tetris", console=True)]
if sys.platform == "win32":  # There, a program either has a console or can print to none.
    programs.append(program("Play Tetris", console=False))
folder = COLLECT(*programs, binaries, analysis.datas, name="tetris", strip=False)
if sys.platform == "darwin":
    details = {"LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    BUNDLE(folder, name="Tetris.app", icon=str(picture), info_plist=details)
