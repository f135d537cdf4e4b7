"""The choice of the game's language."""

from tetris.engine.text.words import tr
from tetris.profile.settings.schema import SYSTEM_LANGUAGE
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.host import Host
from tetris.ui.languages.language import ENGLISH, Language
from tetris.ui.languages.library import BUILT_IN_LANGUAGES, LanguageLibrary
from tetris.ui.widgets.notices import Notices


class Localization:
    """The localization service selects the player's or the system's language, if it has a font."""

    def __init__(self, host: Host, settings: Settings, library: LanguageLibrary, notices: Notices) -> None:
        self._host, self._settings, self.library, self._notices = host, settings, library, notices
        self.language = self._chosen()

    @property
    def choice(self) -> str:
        """Return the chosen language's code, or SYSTEM_LANGUAGE."""
        written = self._settings["language"]["language"]
        return SYSTEM_LANGUAGE if written.lower() == SYSTEM_LANGUAGE else self.library.best_for([written])

    def choose(self, choice: str) -> None:
        if choice != SYSTEM_LANGUAGE and not self.has_font(choice):
            self._notices.flash(self._missing_font_text(choice))
            return
        self._settings.set("language", "language", choice)
        self.language = self._chosen()

    def has_font(self, code: str) -> bool:
        return self._host.can_write(self.library.name_of(code), code)

    def foreign_name(self, code: str) -> str:
        return BUILT_IN_LANGUAGES[code][1] if code in BUILT_IN_LANGUAGES else code

    def _missing_font_text(self, code: str) -> str:
        return tr(
            "This system has no font for {language}. {advice}",
            language=self.foreign_name(code),
            advice=self._host.font_advice if code.startswith(("ja", "ko", "zh")) else "",
        )

    def _chosen(self) -> Language:
        written = self._settings["language"]["language"]
        code = (
            self.library.best_for(self._host.languages()) if self.choice == SYSTEM_LANGUAGE else self.choice
        )
        if self.choice == ENGLISH.code and not written.lower().startswith(ENGLISH.code):
            self._notices.add(
                tr("There is no language with the code {code}, so the game is in English.", code=written)
            )
        if not self.has_font(code):
            self._notices.add(self._missing_font_text(code))
            code = ENGLISH.code
        language = self.library.language(code)
        self.report_problems()
        return language

    def report_problems(self) -> None:
        while self.library.problems:
            self._notices.add(self.library.problems.pop(0))
