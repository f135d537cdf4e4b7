"""Theme files, ours and the player's."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support import GOLDEN
from tetris.app.cli.main import main
from tetris.app.desktop.drawing.sprite_sheet import SpriteSheet
from tetris.engine.errors import GameError
from tetris.ui.style.style import Style, StyleOptions
from tetris.ui.themes.keys import keys_of
from tetris.ui.themes.library import BUILT_IN_THEMES, LEVEL_THEMES, ThemeLibrary, built_in_theme
from tetris.ui.themes.reading import load_theme
from tetris.ui.themes.theme import LAYERS, Theme

MINE = """name = "Red sea"
based_on = "deep"
accent = "#ff8040"

[[layers]]
kind = "orb"
size = 0.1
colors = ["#ffffff", "#ff0000"]
"""


def load(folder, text, encoding="utf-8"):
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return load_theme(folder / "mine.toml", built_in_theme)


def sheet(folder, count, side=16):
    picture = Image.new("RGB", (count * side, side))
    for index in range(count):
        picture.paste((20 * index + 40, 90, 90), (index * side, 0, (index + 1) * side, side))
    picture.save(folder / "Tiles.png")


def test_the_six_places_share_nothing():
    themes = [built_in_theme(name) for name in (*LEVEL_THEMES, "console")]
    for part in ("frame", "tiles", "particles", "track", "accent", "layers"):
        assert len({getattr(theme, part) for theme in themes}) == 6, part
    assert all(len({layer.depth for layer in theme.layers}) >= 3 for theme in themes)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (MINE, "utf-8"),
        (MINE.replace("\n", "\r\n"), "utf-16"),
        (MINE.replace('"#ff8040"', "#FF8040").replace("[[layers]]", "[Layer]"), "utf-8-sig"),
        (MINE.replace("colors", "Colours").replace("0.1", "0,1").replace('"orb"', "Orb"), "utf-8"),
        (MINE.replace('"#ffffff", "#ff0000"', "#ffffff, #ff0000"), "utf-8"),
    ],
)
def test_a_file_reads_the_same_as_people_save_and_type_it(tmp_path, text, encoding):
    theme, deep = load(tmp_path, text, encoding), built_in_theme("deep")
    assert (theme.name, theme.accent, theme.frame, theme.track) == (
        "Red sea",
        (255, 128, 64),
        "brass",
        deep.track,
    )
    *inherited, orb = theme.layers
    assert (tuple(inherited), orb.size, orb.colors) == (deep.layers, 0.1, ((255, 255, 255), (255, 0, 0)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("accent", "acent", "line 3: acent is not a key here; did you mean accent?"),
        ("#ff8040", "orange", "line 3: accent must be a colour"),
        ("#ff8040", "#505050", "line 3: accent must be lighter"),
        ("#ff0000", "red", "line 8: colors must be a colour such as \"#60d6ff\", not 'red'"),
        ("size = 0.1", "rings = 1.5", "line 7: rings must be a whole number from 0 to 6"),
        ('accent = "#ff8040"', 'frame = "bras"', "not 'bras'; did you mean brass?"),
        ("deep", "dep", "line 2: based_on must be one of dawn"),
        ("0.1", "nan", "line 7: size must be a number from 0 to 2"),
        ("orb", "sun", "line 6: kind must be 'sky', 'haze'"),
        ('accent = "#ff8040"', 'well = "#888888"', "line 3: well must be darker"),
        (
            'accent = "#ff8040"',
            'tiles = "../Tiles.png"',
            "line 3: tiles names '../Tiles.png', which is not found",
        ),
        ('accent = "#ff8040"', 'tiles = "mine.toml"', "line 3: tiles names mine.toml, which is damaged"),
        ('accent = "#ff8040"', 'tiles = "tiles.png"', "it is 48×16, and must be a row of 1, 7, 8 or 9"),
        ('accent = "#ff8040"', 'music = "none"', "line 3: music must be a file beside the theme"),
        ("size", '[[layers]]\nkind = "orb"\n' * 24 + "size", "layers must be up to 24"),
        ("Red", "x" * 40_000, "larger than the limit of 32 KB"),
    ],
)
def test_a_wrong_file_names_its_line_and_cause(tmp_path, old, new, message):
    sheet(tmp_path, 3)
    with pytest.raises(GameError, match=r"^mine\.toml") as error:
        load(tmp_path, MINE.replace(old, new, 1))
    assert message in str(error.value)


def test_a_new_sky_discards_the_scenery_of_the_base(tmp_path):
    theme = load(tmp_path, MINE.replace("[[layers]]", '[[layers]]\nkind = "sky"\n[[layers]]'))
    assert ([type(layer) for layer in theme.layers], theme.sky.hazes) == ([LAYERS["orb"]], ())


def test_own_tiles_keep_their_colours_except_in_a_colour_blind_palette(tmp_path):
    sheet(tmp_path, 7)
    theme = load(tmp_path, 'tiles = "tiles.png"')

    def pixel(role, **choices):
        return (
            SpriteSheet()
            .render(Style(theme, StyleOptions(**choices)).look(role), 30, 30)
            .getpixel((15, 15))[:3]
        )

    assert (pixel("tile.I"), pixel("tile.Z")) == ((40, 90, 90), (160, 90, 90))
    assert pixel("tile.Z", palette="deuteranopia") == (205, 10, 77)
    assert pixel("tile.X") == (104, 112, 136)


def test_a_broken_theme_leaves_the_others(home, capsys):
    folder = home / "themes"
    folder.mkdir(parents=True)
    (folder / "Red Sea.toml").write_text(MINE)
    (folder / "dawn.toml.txt").write_text(MINE)
    (folder / "broken.toml").write_text("frame = 3")
    assert main(["themes"]) == 0
    out, err = capsys.readouterr()
    assert (
        out.splitlines() == [*BUILT_IN_THEMES, "red sea", "my-dawn"] and "broken.toml, line 1: frame" in err
    )
    assert ThemeLibrary(folder).find("red sea").name == "Red sea"
    assert main(["screenshot", "sprint", str(home / "a.png"), "--theme", "aurra"]) == 1
    assert "did you mean aurora?" in capsys.readouterr().err


def test_the_manual_names_every_key_and_its_example_loads(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "players" / "making.md").read_text("utf-8")
    manual = manual.partition("## Themes")[2]
    words = {*LAYERS, *BUILT_IN_THEMES}
    for kind in (Theme, *LAYERS.values()):
        for name, option in keys_of(kind).items():
            words |= {name, *(choice for choice in option.choices if isinstance(choice, str))}
    assert [word for word in words if f"`{word}`" not in manual] == []
    assert load(tmp_path, manual.split("```")[1].removeprefix("toml")).tiles == "gem"


def test_the_sample_theme_opens():
    theme = load_theme(GOLDEN / "theme-1.toml", built_in_theme)
    assert (theme.tiles, len(theme.layers)) == ("gem", len(built_in_theme("deep").layers) + 1)
