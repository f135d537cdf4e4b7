import pytest

from tetris.game.rules.shapes import centred, quarter_turns, trimmed
from tetris.profile.shape_library import load_shape_set, load_shape_sets

CLEAN = ".X.\nXXX\n\nX.\nXX\n"


def load(tmp_path, content):
    path = tmp_path / "mine.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_shape_set(path)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        ("Für Papa\n" + CLEAN).encode("cp1252"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.lower(),
        ". X .\nX X X\n\nX .\nX X",
        "010\n111\n\n#.\n##",
        "\n\nMy shapes\n=========\n.X.\nXXX\n\n\n\n# an L\nX\nXX  // small\n\n",
        "## T piece\n.#.\n###  # wide\nBox\n....\n.X..\n.XX.\n",
        ".X.  T piece\nXXX (tee)\n\nX.\nXX <- corner",
        "##########\n1.\n.X.\nXXX\n\n# 1\nX.\nXX",
        "1)\n□■□\n■■■\n\nX:\nX.\nXX",
        "  .X.\n  XXX\n\n\tX.\n\tXX",
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert load(tmp_path, content)[1:] == ([".X./XXX", "X./XX"], [])


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        ("...\n...", "empty"),
        ("XXXXX", "larger than 4×4"),
        ("X\nX\nX\nX\nX", "larger than 4×4"),
        (" X\nXXX", "each empty cell"),
        ("X X\nXXX", "each empty cell"),
        ("Xc.\nXXX", "'c' is not a cell"),
        ("-X-\nXXX", "'-' is not a cell"),
    ],
)
def test_a_bad_shape_is_reported_with_file_and_line(tmp_path, shape, words):
    loaded = load(tmp_path, f"XX\n\n{shape}\n")
    assert loaded.outlines == ["XX"]
    assert loaded.problems[0].startswith("mine.txt, line 3: ") and words in loaded.problems[0]


@pytest.mark.parametrize("shape", ["OO\nOO", "**", "[][]\n[][]", "OOOOO", "==\n==", "@@@\n @"])
def test_a_shape_in_other_marks_is_reported_with_its_line(tmp_path, shape):
    loaded = load(tmp_path, f"XX\n\n{shape}\n")
    assert (loaded.outlines, [problem[:17] for problem in loaded.problems]) == (["XX"], ["mine.txt, line 3:"])


def test_a_large_file_is_refused_and_the_others_load(tmp_path):
    (tmp_path / "big.txt").write_text("X\n\n" * 30_000)
    (tmp_path / "good.txt").write_text(CLEAN)
    big, good = load_shape_sets(tmp_path)[-2:]
    assert "big.txt" in big.problems[0] and "64 KB" in big.problems[0]
    assert len(good.outlines) == 2


def test_the_built_in_sets_are_the_28_one_sided_shapes(tmp_path):
    outlines = [outline for each in load_shape_sets(tmp_path) for outline in each.outlines]
    distinct = {
        min(trimmed(form.matrix.split("/")) for form in quarter_turns(centred(each))) for each in outlines
    }
    assert len(outlines) == len(distinct) == 28
