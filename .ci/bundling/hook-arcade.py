"""In place of Arcade's own hook, which takes all of its fonts and art, and knows only an older pymunk."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files(
    "arcade",
    includes=[
        "VERSION",
        "resources/system/shaders",
        "resources/system/gamecontrollerdb.txt",
        "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf",
        "resources/system/fonts/ttf/Liberation/LICENSE*",
    ],
)
