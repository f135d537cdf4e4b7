"""Files as people's editors save them."""

import json

import pytest

from tests.app.test_cli import tetris
from tetris.engine.text.files import decode
from tetris.engine.text.toml_reader import read_toml
from tetris.game.modes.catalog import find_mode
from tetris.profile.settings.settings_file import _plain_document

NAMES = {
    "ru": ("cp1251", "\u0411\u044b\u0441\u0442\u0440\u0430\u044f \u0438\u0433\u0440\u0430"),
    "ja": ("cp932", "\u65e9\u3044\u30bd\u30ed"),
    "ko": ("cp949", "\ube60\ub978 \uac8c\uc784"),
    "zh_CN": ("gbk", "\u5feb\u901f\u6e38\u620f"),
    "zh_TW": ("cp950", "\u5feb\u901f\u904a\u6232"),
    "pl": ("cp1250", "\u0141atwa gr\u0119"),
    "de": ("cp1252", "Gr\xf6\xdfe \u2013 \u20ac"),
    "en": ("cp1252", "Caf\xe9"),
}


@pytest.mark.parametrize("language", NAMES)
def test_a_mode_reads_the_same_in_unicode_and_in_the_players_code_page(new_driver, home, language):
    page, name = NAMES[language]
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f'version = 2\n[language]\nlanguage = "{language}"\n')
    new_driver()
    for encoding in (page, "utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32"):
        for end in ("", "\r\n"):
            (home / "a.toml").write_bytes(f'name = "{name}"{end}'.encode(encoding))
            assert find_mode(home / "a.toml").title == name, encoding


def test_the_command_line_and_the_settings_themselves_follow_the_language(new_driver, home):
    page, name = NAMES["ru"]
    (home / "modes").mkdir(parents=True)
    text = f'version = 2\n[language]\nlanguage = "ru"\n[rooms]\nname = "{name}"\n'
    (home / "settings.toml").write_bytes(text.encode(page))
    (home / "modes" / "a.toml").write_bytes(f"name = {name}".encode(page))
    assert json.dumps(name) in json.dumps(json.loads(tetris("modes", "--json").stdout))
    driver = new_driver()
    driver.app.settings.set("rooms", "server", "\u2605")
    driver.app.close()
    assert [new_driver().app.settings["rooms"][key] for key in ("name", "server")] == [name, "\u2605"]


def test_valid_utf_8_is_never_taken_for_a_code_page():
    for text in ("\u2588\u2588\n\u2591\u2588", "\xc3\xa9"):
        assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("x = Level #1", "Level #1"),
        ("x = Level #1 # the first", "Level #1"),
        ("x = ocean #my favourite", "ocean"),
        ("x = Song #b.mp3", "Song #b.mp3"),
        ("x = C#", "C#"),
        ("x = no #1", "no"),
        ("x: True #1", True),
        ("x = \u201cquoted\u201d # note", "quoted"),
        ("x\xa0= [a, b c]", ["a", "b c"]),
        ("x = [\n  a\n  b,\n]", ["a", "b"]),
        ("x = {one: yes, two = 2}", {"one": "yes", "two": 2}),
        ("x = C:\\Users\\me", "C:\\Users\\me"),
    ],
)
def test_a_typed_line_means_the_same_in_every_kind_of_file(line, value):
    assert (read_toml(line), _plain_document(line)) == ({"x": value}, ({"x": value}, []))


@pytest.mark.parametrize(
    ("data", "start"),
    [
        ("x = 1 # \u30b2\u30fc\u30e0\n\n".encode("cp932"), "x = 1 #"),
        ("x = \u0411\n".encode("utf_16") + b"\x1a", "x = \u0411\n"),
        ("x = \u0411\n# ".encode() + b"\xc3", "x = \u0411\n"),
    ],
)
def test_an_odd_byte_does_not_spoil_the_rest(data, start):
    assert decode(data).startswith(start)


def test_settings_in_a_code_page_lose_nothing_by_being_saved(new_driver, home):
    home.mkdir(exist_ok=True)
    comment, path = "# \u041d\u0430\u0441\n".encode("cp1251"), home / "settings.toml"
    path.write_bytes(comment + b'version = 2\n[rooms]\nname = "Caf\xe9"\n')
    for section, key, value in (("rooms", "server", "\u0411"), ("language", "language", "ru")):
        assert path.read_bytes().startswith(comment)
        driver = new_driver()
        driver.app.settings.set(section, key, value)
        driver.app.close()
    assert [new_driver().app.settings["rooms"][key] for key in ("name", "server")] == ["Caf\xe9", "\u0411"]
