"""Extracts every message into resources/languages/messages.pot, and brings the .po files in line with it.

Run: uv run python resources/generators/catalogs.py
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tetris.bot.solving.openers import openers
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import Message
from tetris.game.modes.catalog import BATTLE, BUILT_IN, STAGES
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.parts import READOUTS
from tetris.game.rules.options import Option, plain_label
from tetris.profile.settings.schema import EVERY_TRACK, schema
from tetris.scenes.play.custom.rows import name_label
from tetris.training.exercises.lessons import glossary
from tetris.ui.languages.library import BUILT_IN_LANGUAGES
from tetris.ui.themes.library import BUILT_IN_THEMES as THEMES
from tetris.ui.themes.library import built_in_theme

ROOT = Path(__file__).parent.parent.parent
FOLDER = ROOT / "resources" / "languages"
_KEYWORDS = {"tr": (1,), "tr_as": ((1, "c"), 2), "tr_count": (1, 2)}
_HEADER = "# Model-translated, and not yet checked by a native speaker. Corrections are welcome."


def _lesson_texts() -> Iterator[tuple[str, str]]:
    for path in sorted([*ROOT.glob("resources/lessons/*.toml"), *ROOT.glob("resources/puzzles/*.toml")]):
        document = read_toml(path.read_text("utf-8"))
        for table in (document, *document.get("steps", ())):
            texts = (table[key] for key in ("name", "about", "say") if key in table)
            yield from ((text, f"resources/{path.parent.name}/{path.name}") for text in texts)


def _texts_of(option: Option) -> Iterator[str]:
    yield option.title
    yield from (option.label(choice) for choice in option.choices[-120:] if isinstance(choice, str))


def _made_at_run_time() -> Iterator[tuple[str, str]]:
    """The text of our files, and the labels of choices, each with where it is from."""
    for mode in (*BUILT_IN.values(), BATTLE):
        labels = (text for option in mode.options for text in _texts_of(option))
        yield from (
            (text, f"resources/{'journey' if mode.name in STAGES else 'modes'}/{mode.name}.toml")
            for text in (mode.title, mode.tagline, *mode.help, *labels)
        )
    yield from (
        (text, "resources/openers") for each in openers().values() for text in (each.title, each.about)
    )
    yield from (
        (text, "resources/themes") for each in map(built_in_theme, THEMES) for text in (each.name, each.about)
    )
    yield from ((text, "resources/lessons/glossary.toml") for each in glossary() for text in each[:2])
    for section, options in (*schema().items(), ("mode", KEYS)):
        for option in options.values():
            yield from ((text, f"{section}.{option.name}") for text in _texts_of(option))
    yield from ((text, "readouts") for text in (*map(name_label, READOUTS), plain_label(EVERY_TRACK)))


def template() -> Catalog:
    catalog = Catalog(
        project="tetris-arcade", version="", header_comment="# Every text of the game.", fuzzy=False
    )
    for file, _, message, _, context in extract_from_dir(ROOT / "tetris", keywords=_KEYWORDS):
        catalog.add(message, locations=[(f"tetris/{Path(file).as_posix()}", 0)], context=context)
    for text, place in _lesson_texts():
        catalog.add(text, locations=[(place, 0)])
    for text, place in _made_at_run_time():
        if isinstance(text, Message) and text.english and text.key[2] is None:
            catalog.add(text.english, locations=[(place, 0)], context=text.key[0] or None)
    for entry in catalog:
        entry.flags.clear()  # Babel takes some for Python's formats, which they are not.
        del entry.locations[2:]
    return catalog


def written(catalog: Catalog) -> bytes:
    """With only those headers that mean something, so that it changes only when its messages do."""
    file = BytesIO()
    write_po(file, catalog, width=0, include_lineno=False, omit_header=True, ignore_obsolete=True)
    headers = ["Content-Type: text/plain; charset=UTF-8"]
    if catalog.locale:
        headers += [f"Language: {catalog.locale_identifier}", f"Plural-Forms: {catalog.plural_forms}"]
    lines = [_HEADER if catalog.locale else "# Every text of the game.", 'msgid ""', 'msgstr ""']
    return "\n".join([*lines, *(f'"{each}\\n"' for each in headers), "", ""]).encode() + file.getvalue()


def updated(code: str, messages: Catalog) -> Catalog:
    path = FOLDER / f"{code}.po"
    catalog = read_po(BytesIO(path.read_bytes()), code) if path.exists() else Catalog(code, fuzzy=False)
    catalog.update(messages, no_fuzzy_matching=True)
    for message in catalog:
        message.flags &= {"fuzzy"}
        message.locations.clear()  # The template has them.
    return catalog


def files() -> dict[Path, bytes]:
    messages = template()
    pot = written(messages)  # Write it first, since a catalog shares new messages and clears their places.
    catalogs = {
        FOLDER / f"{code}.po": written(updated(code, messages)) for code in BUILT_IN_LANGUAGES if code != "en"
    }
    return {FOLDER / "messages.pot": pot, **catalogs}


if __name__ == "__main__":
    for target, content in files().items():
        target.write_bytes(content)
