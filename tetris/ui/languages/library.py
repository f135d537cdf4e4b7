"""Finding and loading the available languages."""

import re
from collections.abc import Iterable
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.words import tr
from tetris.profile.paths import files_in
from tetris.ui.languages.language import ENGLISH, OWN_NAME, Language

BUILT_IN_LANGUAGES = {
    "en": ("English", tr("English")),
    "de": ("Deutsch", tr("German")),
    "es": ("Español", tr("Spanish")),
    "fr": ("Français", tr("French")),
    "pt_BR": ("Português (Brasil)", tr("Brazilian Portuguese")),
    "ru": ("Русский", tr("Russian")),
    "ja": ("日本語", tr("Japanese")),
    "zh_CN": ("简体中文", tr("Simplified Chinese")),
    "ko": ("한국어", tr("Korean")),
}
"""Each built-in language's code gives its native name and its translatable name."""
MOST_FILES = 20
_TRADITIONAL = {"hant", "cht", "tw", "hk", "mo"}


def _parts(code: str) -> list[str]:
    """Split a code such as "pt_BR.UTF-8" or "zh-Hans-CN" into lower-case parts, without the encoding."""
    return re.split("[-_]", re.split("[.@]", code)[0].lower())


class LanguageLibrary:
    """The language library loads the built-in languages, and those in the player's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []
        """The player has not yet been told about these."""
        self._loaded: dict[str, Language] = {}
        files = [path for path in files_in(folder) if path.suffix.lower() == ".po"]
        for path in files[MOST_FILES:][:1]:
            self.problems.append(
                tr(
                    "{name} and what follows it are skipped: the limit is {most_files} files",
                    name=path.name,
                    most_files=MOST_FILES,
                )
            )
        known = {tuple(_parts(code)): code for code in BUILT_IN_LANGUAGES}
        self._own = {known.get(tuple(_parts(path.stem)), path.stem): path for path in files[:MOST_FILES]}
        self.codes = list(dict.fromkeys([*BUILT_IN_LANGUAGES, *self._own]))

    def best_for(self, preferences: Iterable[str]) -> str:
        """Return the first preferred language that is available, perhaps as another country's variant."""
        for wanted in map(_parts, preferences):
            related = [code for code in self.codes if _parts(code)[0] == wanted[0]]
            # Simplified and Traditional Chinese do not replace each other.
            if wanted[0] == "zh" and "hans" not in wanted:
                is_traditional = bool(_TRADITIONAL & set(wanted))
                related = [
                    code for code in related if bool(_TRADITIONAL & set(_parts(code))) == is_traditional
                ]
            if related:
                return max(related, key=lambda code: len(set(_parts(code)) & set(wanted)))
        return ENGLISH.code

    def name_of(self, code: str) -> str:
        """Return a language's native name."""
        if code in BUILT_IN_LANGUAGES:
            return BUILT_IN_LANGUAGES[code][0]
        name = self.language(code).say(OWN_NAME)
        return code if name == OWN_NAME else name

    def language(self, code: str) -> Language:
        if code not in self._loaded:
            self._loaded[code] = (
                ENGLISH if code == ENGLISH.code and code not in self._own else self._load(code)
            )
        return self._loaded[code]

    def _load(self, code: str) -> Language:
        # Imported here, so that a start in English does not pay for loading polib.
        from tetris.ui.languages.catalogs import compiled, read_catalog, remove_bad_entries

        shipped = code in BUILT_IN_LANGUAGES and code != ENGLISH.code
        catalogs = [read_catalog(resource_path("languages", f"{code}.po"))] if shipped else []
        if path := self._own.get(code):
            try:
                own = read_catalog(path)
            except GameError as error:
                self.problems.append(tr("{error}. The file is not used.", error=error))
            else:
                faults = remove_bad_entries(own, catalogs[0] if shipped else None)
                catalogs.append(own)
                for fault in faults[:1]:
                    self.problems.append(
                        tr(
                            "{name}: {fault}. Texts left out: {count}.",
                            name=path.name,
                            fault=fault,
                            count=len(faults),
                        )
                    )
        return Language(code, compiled(catalogs)) if catalogs else ENGLISH
