from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tetris import new_game
from tetris.game.formats.fumen import decode, encode
from tetris.game.formats.quiz import Quiz, read_quiz

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
BOARD = ["T.........", "XXXXXX...."]


def number(value, digits):
    return "".join(DIGITS[value >> 6 * place & 63] for place in range(digits))


def action(piece=0, rotation=0, x=0, y=22, flags=0, comment=None):
    text = number(piece + 8 * rotation + 32 * ((22 - y) * 10 + x) + 7680 * (flags | 8 * bool(comment)), 3)
    if comment:
        text += number(len(comment), 2)
        for start in range(0, len(comment), 4):
            text += number(
                sum((ord(each) - 32) * 96**place for place, each in enumerate(comment[start : start + 4])), 5
            )
    return text


def three_pages(first_action):
    return encode(BOARD)[:-3] + first_action + "vhB" + action() + action()


@given(st.lists(st.text("...XIJLOSTZ", min_size=10, max_size=10), max_size=23))
def test_boards_round_trip(rows):
    board = new_game("practice", board=rows).state()["board"]
    assert new_game("practice", fumen=encode(board)).state()["board"] == board


def test_the_empty_page():
    assert encode([]) == "v115@vhAAgH"


@pytest.mark.parametrize(
    ("flags", "after"),
    [(0, ["T........."]), (16, BOARD), (2, [".........T"]), (1, ["T.........", ".........."])],
    ids=["lock", "no lock", "mirror", "raise"],
)
def test_a_page_leads_to_the_next(flags, after):
    text = three_pages(action(piece=1, rotation=2, x=7, y=0, flags=flags))
    assert [new_game("practice", fumen=text, page=page).state()["board"] for page in (1, 2, 3)] == [
        BOARD,
        after,
        after,
    ]


def test_comments_are_unescaped_and_carry_on():
    assert [page.comment for page in decode(three_pages(action(comment="a%20%u30C6%uD83D%uDE42%1B")))] == [
        "a テ🙂 "
    ] * 3


def test_a_quiz_gives_a_queue_that_moves_on():
    pages = decode(three_pages(action(piece=1, rotation=2, x=7, y=0, comment="#Q=[](T)ISZ")))
    assert [page.quiz for page in pages[:2]] == [Quiz("", "TISZ"), Quiz("T", "SZ")]


@pytest.mark.parametrize(
    ("comment", "second_page"),
    [
        ("#Q=[T](I)", Quiz("", "T")),
        ("#Q=[](I);#Q=[](O)SZ", Quiz("", "OSZ")),
        ("#Q=[I](T)SZ", Quiz("T", "SZ")),
        ("#Q=[]( i ) sz", Quiz("", "SZ")),
        ("#Q=[](I);Done", None),
    ],
)
def test_a_quiz_after_its_i_piece(comment, second_page):
    page = decode(three_pages(action(piece=1, rotation=2, x=7, y=0, comment=comment)))[1]
    assert (page.quiz, page.comment) == (second_page, second_page.comment if second_page else "Done")


@given(st.text("IJLOSTZ", max_size=1), st.text("IJLOSTZ", min_size=1, max_size=40))
def test_quizzes_round_trip(hold, queue):
    assert decode(encode(BOARD, Quiz(hold, queue)))[0].quiz == Quiz(hold, queue)


def test_version_110_has_21_rows():
    field = number(8 * 220 + 199, 2) + number(16 * 220 + 5, 2) + number(8 * 220 + 13, 2)
    flat_i = number(1 + 8 * 2 + 32 * (20 * 10 + 7), 3)
    pages = decode(f"v110@{field}{flat_i}7eA{number(0, 3)}")
    assert [page.board for page in pages] == [["XXXXXX...."], []]


@pytest.mark.parametrize(
    "wrap",
    [
        "try {} and tell me",
        "{} is a PC",
        "**{}**",
        "[setup]({}), nice",
        "`{}`\nAAAA",
        "{}?! What",
        "use v115@ strings like {}",
        "{}/",
        "{}?thoughts",
    ],
)
def test_words_and_markup_after_it(wrap):
    assert [page.board for page in decode(wrap.format(encode(BOARD)))] == [BOARD]


@pytest.mark.parametrize(
    "wrap", ["https://example.org/?{}&x=1", "  {}\r\n", "see <https://example.org/?{}#en>."]
)
def test_links_and_loose_text(wrap):
    text = encode(["IJLOSTZX.."] * 9)
    for form in (text, text.replace("v115", "d115").replace("?", "\n"), quote(text, safe="")):
        assert decode(wrap.format(form))[0].board == ["IJLOSTZX.."] * 9


@pytest.mark.parametrize(
    "arguments",
    [
        {"fumen": ""},
        {"fumen": "v105@7eAA4G"},
        {"fumen": "v115@"},
        {"fumen": "v115@vhAAg"},
        {"fumen": "v115@AAAAAAAA"},
        {"fumen": "v115@vh*AAgH"},
        {"fumen": "v115@" + "vhAAgH" * 17_000},
        {"fumen": 5},
        {"fumen": "v115@vhAAgH", "board": []},
        {"page": 2, "fumen": "v115@vhAAgH"},
    ],
)
def test_a_bad_fumen_is_named(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        new_game("practice", **arguments)


def test_pages_that_share_a_long_comment_do_not_each_read_it_again():
    read_quiz.cache_clear()
    pages = decode(encode([], Quiz("", "", "#Q=[]();" * 100)) + "vhAAgH" * 500)
    assert (len(pages), read_quiz.cache_info().misses) == (501, 1)
