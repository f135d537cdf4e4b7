"""Catalogs, the choice of a language, and the player's own files."""

import json
import pickle
import plistlib
import runpy
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from tests.support import GOLDEN
from tests.ui.languages.proofreader import Proofreader
from tetris.app.desktop.drawing import system_fonts
from tetris.app.desktop.drawing.typeface import Typeface
from tetris.app.desktop.systems.macos import MacOS
from tetris.app.desktop.systems.system import System
from tetris.app.desktop.systems.windows import Windows
from tetris.engine.resources import resource_path
from tetris.engine.text.words import number, tr, tr_count
from tetris.game.modes.setup import Setup
from tetris.ui.languages.catalogs import problem_in, read_catalog
from tetris.ui.languages.library import BUILT_IN_LANGUAGES, LanguageLibrary
from tetris.ui.text.dates import day_text
from tetris.ui.widgets.basics import wrapped

MINE = """msgctxt "this language's name, in itself"
msgid "English"
msgstr "Italiano"

msgid "Next: {title}"
msgstr "Più in là: {title}"
"""
NEXT = tr("Next: {title}", title="{title} {0}")


@pytest.fixture
def folder(home):
    (home / "languages").mkdir(parents=True)
    return home / "languages"


def said(driver):
    return list(map(driver.app.style.choices.language.say, driver.texts()))


def test_the_catalogs_are_up_to_date():
    files = runpy.run_path(str(resource_path("generators", "catalogs.py")))["files"]()
    stale = [path.name for path, content in files.items() if path.read_bytes().replace(b"\r", b"") != content]
    assert not stale, "run resources/generators/catalogs.py"


@pytest.mark.parametrize("code", list(BUILT_IN_LANGUAGES)[1:])
def test_ours_are_whole_and_sound_and_say_who_made_them(code):
    catalog = read_catalog(resource_path("languages", f"{code}.po"))
    assert [entry.msgid for entry in catalog if not entry.translated() or problem_in(entry)] == []
    assert "Model-translated" in resource_path("languages", f"{code}.po").read_text("utf-8")
    if code not in ("ja", "zh_CN", "ko"):
        ours = json.loads(resource_path("fonts", "metrics.json").read_text("utf-8"))["characters"]["body"]
        assert {letter for entry in catalog for letter in entry.msgstr if letter.isalpha()} - set(
            ours
        ) == set()


def test_plurals_numbers_and_dates_follow_the_language(folder):
    german, russian, japanese = map(LanguageLibrary(folder).language, ("de", "ru", "ja"))
    forms = [
        russian.say(tr_count("{count} line", "{count} lines", count)).split()[1] for count in (1, 2, 5, 21)
    ]
    assert (len(set(forms)), forms[0]) == (3, forms[3])
    assert [each.say(number(1234.5, 1)) for each in (german, russian, japanese)] == [
        "1.234,5",
        "1\u00a0234,5",
        "1,234.5",
    ]
    assert pickle.loads(pickle.dumps(german)).say(day_text(date(2026, 1, 2))) == "02.01.2026"


@pytest.mark.parametrize(
    ("preferences", "code"),
    [
        (["de_AT.UTF-8"], "de"),
        (["pt_PT"], "pt_BR"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh_TW", "ja"], "ja"),
        (["xx", "en_GB", "fr"], "en"),
        (["C.UTF-8", ""], "en"),
    ],
)
def test_the_nearest_language_is_taken(folder, preferences, code):
    assert LanguageLibrary(folder).best_for(preferences) == code


def test_each_system_is_asked(monkeypatch, tmp_path):
    for name, value in {"LANGUAGE": "ko:fr", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "es_MX"}.items():
        monkeypatch.setenv(name, value)
    assert System().languages() == ["ko", "fr", "es_MX"]
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0411)
    assert Windows(SimpleNamespace(kernel32=kernel)).preferred_languages() == ["ja_JP"]
    (preferences := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (preferences / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["ru-RU"]}))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert MacOS().preferred_languages() == ["ru-RU"]


def test_it_follows_the_system_and_changes_at_once_and_games_stay_the_same(new_driver, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    driver = new_driver()
    assert "Einstellungen" in said(driver)
    for label in ("Settings", "Language", "Русский"):
        driver.click(label)
    assert {"Язык", "日本語"} <= set(said(driver))
    driver.keys("escape")
    assert "Настройки" in said(driver)
    assert driver.play(Setup.checked("sprint", 1)).state() == Setup.checked("sprint", 1).start().state()
    driver.app.close()
    assert "Настройки" in said(new_driver())


def test_a_language_with_no_font_says_what_to_install(driver, monkeypatch):
    monkeypatch.setattr(system_fonts, "_candidates", lambda language: [])
    driver.host.can_write = lambda text, code: Typeface(code).can_write(text)
    for label in ("Settings", "Language", "Japanese"):
        driver.click(label)
    assert (said(driver).count("Needs a font"), "Русский" in said(driver), "日本語" in said(driver)) == (
        3,
        True,
        False,
    )
    assert (driver.app.localization.language.code, driver.app.notices.waiting[0]) == (
        "en",
        "This system has no font for Japanese. Install one.",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_players_file_adds_one_and_corrects_another(folder, encoding):
    for name in ("it.po", "pt-br.PO"):
        (folder / name).write_bytes(MINE.replace("\n", "\r\n").encode(encoding))
    library = LanguageLibrary(folder)
    italian, portuguese = library.language("it"), library.language("pt_BR")
    assert (library.name_of("it"), library.problems) == ("Italiano", [])
    assert [italian.say(NEXT), portuguese.say(NEXT)] == ["Più in là: {title} {0}"] * 2
    assert italian.say(tr("Settings")) == "Settings" != portuguese.say(tr("Settings"))
    assert italian.say(tr_count("{count} line", "{count} lines", 2)) == "2 lines"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (MINE.replace("à: {title}", each), "placeholders")
            for each in ("{titolo}", "{title.__class__}", "%s", "{0}")
        ),
        (MINE.replace("à:", "\\n"), "one line"),
        *(
            (MINE.replace('msgid "Next: {title}"\nmsgstr', each), "one line")
            for each in (
                'msgid "Next\\0\\0: {title}"\nmsgstr',
                'msgctxt "\\0\\0"\nmsgid "Next: {title}"\nmsgstr',
                'msgid "{title}"\nmsgid_plural "\\0"\nmsgstr[0]',
            )
        ),
        (MINE.replace('msgid "Next', 'msgud "Next'), "line 5"),
        ("", "no messages"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/(n-5);\\n"\n\n' + MINE, "Plural-Forms"),
        (MINE + "#" * 2**21, "limit"),
    ],
    ids=lambda text: text[-12:],
)
def test_a_broken_file_falls_back_to_english_with_a_notice(folder, new_driver, monkeypatch, text, cause):
    (folder / "it.po").write_text(text, "utf-8")
    monkeypatch.setenv("LANGUAGE", "it")
    app = new_driver().app
    (notice,) = app.notices.waiting
    assert ("it.po" in notice, cause in notice, app.localization.language.say(NEXT)) == (True, True, NEXT)


def test_the_sample_file_opens(folder):
    shutil.copy(GOLDEN / "language-1.po", folder / "it.po")
    assert (
        LanguageLibrary(folder).language("it").say(tr_count("{count} line", "{count} lines", 2)) == "2 righe"
    )


def test_japanese_wraps_without_spaces_and_never_before_a_full_stop(folder):
    canvas, text = Proofreader(LanguageLibrary(folder).language("ja")), "ラインを消す。" * 9
    for width in range(100, 200, 9):
        lines = wrapped(canvas, text, width)
        assert "".join(lines) == text
        assert all(canvas.text_width(line, 18, "body") <= width and line[0] != "。" for line in lines)


def test_wrapping_measures_words_and_not_whole_lines():
    measured = []
    canvas = SimpleNamespace(say=str, text_width=lambda text, *_: measured.append(text) or len(text))
    assert wrapped(canvas, "one two\nthree four extraordinary", 10) == [
        "one two",
        "three four",
        "extraordin",
        "ary",
    ]
    assert not any(" " in text.strip() for text in measured)


def test_a_screenshot_follows_the_language(tmp_path, opengl, monkeypatch):
    for code in ("en", "ru"):
        monkeypatch.setenv("LANGUAGE", code)
        subprocess.run(
            [sys.executable, "-m", "tetris", "screenshot", "zen", tmp_path / code, "--seed", "1"], check=True
        )
    assert Image.open(tmp_path / "en").tobytes() != Image.open(tmp_path / "ru").tobytes()


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("CP1251", "cp1251", "Играть"),
        ("Shift_JIS", "shift_jis", "表示"),
        ("CP1251", "utf-8", "Играть"),
        ("CHARSET", "cp1252", "Più"),
    ],
)
def test_a_file_is_read_in_the_charset_that_it_names_unless_it_is_utf_8(folder, declared, saved, word):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={declared}\\n"\n\n'
    (folder / "xx.po").write_bytes(f'{header}msgid "Play"\nmsgstr "{word}"\n'.encode(saved))
    assert LanguageLibrary(folder).language("xx").say(tr("Play")) == word


@pytest.mark.parametrize("line", ['msgstr "Options', "msgstr Exit", 'msgstr Exit"', 'msgstr "a"b"'])
def test_a_missing_quote_is_refused_by_its_line(folder, line):
    (folder / "xx.po").write_text(f'msgid "Play"\n{line}\n')
    library = LanguageLibrary(folder)
    assert library.language("xx").say(tr("Play")) == "Play"
    assert "line 2" in library.problems[0]


@pytest.mark.parametrize(
    "forms", ['msgstr "{count} x"', 'msgid_plural "{count} lines"\nmsgstr[0] "x"\nmsgstr[1] "y"']
)
def test_a_correction_with_too_few_plural_forms_leaves_ours(folder, forms):
    five = tr_count("{count} line", "{count} lines", 5)
    ours = LanguageLibrary(folder).language("ru").say(five)
    (folder / "ru.po").write_text(f'msgid "{{count}} line"\n{forms}\n')
    library = LanguageLibrary(folder)
    assert library.language("ru").say(five) == ours != five
    assert "plural forms" in library.problems[0]


def test_plural_forms_may_have_spaces(folder):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals = 2; plural = (n == 5);\\n"\n\n'
    (folder / "xx.po").write_text(header + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "x"\nmsgstr[1] "y"\n')
    language = LanguageLibrary(folder).language("xx")
    assert [language.say(tr_count("a", "b", count)) for count in (4, 5)] == ["x", "y"]


def test_the_page_opens_on_the_chosen_language(driver):
    driver.app.localization.choose("fr")
    for label in ("Settings", "Language"):
        driver.click(label)
    assert driver.scene.menu.current.label == "Français"


@pytest.mark.parametrize(
    ("header", "entry"),
    [
        (r'"Plural-Forms: nplurals=2; plural=n>1;\n\n"', 'msgstr "Più"'),
        (r'"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"', 'msgstr "Più"'),
        ('""', 'msgstr "P" "i"\n\n  "ù" # a comment'),
        ('""', r'msgstr "\120\x69\303" "\271"'),
        (r'"Content-Type: text/plain; charset=ISO-8859-1\n"', r'msgstr"Pi\371"'),
        ('""\n#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Vecchio"', 'msgstr "Pi\\\nù"'),
    ],
)
def test_a_catalog_is_read_as_gettext_reads_it(folder, header, entry):
    (folder / "it.po").write_bytes(f'msgid "" msgstr {header}\nmsgid "More" {entry}\n'.encode())
    library = LanguageLibrary(folder)
    assert (library.language("it").say(tr("More")), library.problems) == ("Più", [])


def test_zh_cht_is_traditional_chinese(folder):
    assert LanguageLibrary(folder).best_for(["zh_CHT"]) == "en"
    (folder / "zh_TW.po").write_text(MINE, encoding="utf-8")
    assert [LanguageLibrary(folder).best_for([code]) for code in ("zh_CHT", "zh_CHS")] == ["zh_TW", "zh_CN"]


@pytest.mark.parametrize(
    ("code", "text", "capitals"),
    [("tr", "Seviye", "SEVİYE"), ("it", "Livelli", "LIVELLI"), ("el", "νέο", "ΝΕΟ")],
)
def test_capitals_follow_the_language(code, text, capitals):
    runs, _ = Typeface(code).lay_out(text, "display", 20)
    assert "".join(letter for (letter, _), _ in runs) == capitals
