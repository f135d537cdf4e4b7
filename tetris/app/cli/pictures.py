"""Screenshots and animations."""

from argparse import Namespace
from io import BytesIO

from tetris.app.cli.output import PNG, Output
from tetris.app.cli.playing import checked_setup
from tetris.app.cli.terminal import print_error, show_progress
from tetris.app.cli.themes import theme_named
from tetris.app.desktop.drawing.animation import draw_gif, render_picture
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.errors import GameError
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.engine.text.numbers import clock
from tetris.play.playback import Playback
from tetris.profile.paths import Paths
from tetris.profile.settings.language_choice import wanted_languages
from tetris.profile.settings.schema import AUTOMATIC_THEME
from tetris.scenes.play.picture import after_ticks
from tetris.ui.languages.language import ENGLISH, Language
from tetris.ui.languages.library import LanguageLibrary
from tetris.ui.style.style import StyleOptions


def _language() -> Language:
    """Choose the language in the same way as the window does."""
    from tetris.app.desktop.drawing.typeface import typeface_for

    library = LanguageLibrary(Paths.find().languages)
    code = library.best_for(wanted_languages(SYSTEM.languages))
    if not typeface_for(code).can_write(library.name_of(code)):
        print_error(f"there is no font for {code}, so the picture is in English. {SYSTEM.font_advice}")
        return ENGLISH
    language = library.language(code)
    for problem in library.problems:
        print_error(problem)
    return language


def screenshot(arguments: Namespace) -> None:
    setup = checked_setup(arguments.mode, arguments.seed)
    choices = StyleOptions(theme_named(arguments.theme or AUTOMATIC_THEME), language=_language())
    output, encoded = Output(arguments.file, PNG), BytesIO()
    picture = after_ticks(setup, arguments.ticks)
    render_picture(picture, choices, (STAGE_WIDTH, STAGE_HEIGHT)).save(encoded, "PNG")
    output.write(encoded.getvalue())


def export_gif(playback: Playback, output: Output, from_second: float, to_second: float | None) -> None:
    rate = playback.game.tick_rate
    start = round(from_second * rate)
    end = playback.length if to_second is None else min(playback.length, round(to_second * rate))
    if start > end or (start == end and playback.length):
        raise GameError(
            f"--from must come before --to, and before the end at {clock(playback.length / rate, 1)}"
        )
    animation = BytesIO()
    show_progress(draw_gif(playback, start, end, StyleOptions(language=_language()), animation), "Drawing")
    output.write(animation.getvalue())
