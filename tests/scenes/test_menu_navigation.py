"""How keys and the mouse move the focus in a list and in a grid."""

import pytest

from tests.support import Recorder
from tetris.engine.box import Box
from tetris.engine.input import PointerDown, PointerMoved, Scrolled
from tetris.game.rules.options import Option
from tetris.ui.widgets.items import Action, Choice
from tetris.ui.widgets.menu import GridMenu, ListMenu


def actions(labels, chosen=None):
    return [Action(label, lambda label=label: chosen.append(label)) for label in labels]


def list_of(items):
    """Make a list that has room for three rows."""
    menu = ListMenu(items, lambda sound: None, 50)
    menu.place(Box(0, 0, 400, 150))
    return menu


def grid_of(items, columns=3):
    menu = GridMenu(items, lambda sound: None)
    menu.boxes = Box(0, 0, 600, 400).grid(len(items), columns, 10)
    return menu


def walk(menu, *keys):
    """Return the label that has the focus after each key."""
    labels = ""
    for key in keys:
        menu.act(key)
        labels += menu.current.label
    return labels


def shown(menu):
    canvas = Recorder()
    menu.draw(canvas)
    return "".join(canvas.drawn("text"))


def test_a_list_wraps_at_its_ends_and_ignores_left_and_right():
    assert walk(list_of(actions("abc")), "up", "down", "down", "left", "right") == "cabbb"


def test_a_list_scrolls_only_as_far_as_keeps_the_focus_in_view():
    menu, views = list_of(actions("abcdefg")), []
    for key in ("down", "down", "down", "up", "up", "up", "up"):
        menu.act(key)
        views.append(shown(menu))
    assert views == ["abc", "abc", "bcd", "bcd", "bcd", "abc", "efg"]


def test_the_page_keys_move_by_a_screenful_and_stop_at_the_ends():
    assert walk(list_of(actions("abcdefgh")), *["page_down"] * 3, *["page_up"] * 3) == "dgheba"


def test_after_the_wheel_a_click_chooses_the_row_that_is_now_under_the_pointer():
    chosen = []
    menu = list_of(actions("abcdefg", chosen))
    menu.point(Scrolled(steps=2))
    assert (shown(menu), menu.current.label) == ("cde", "c")
    menu.point(PointerDown(100, 75))
    assert chosen == ["d"]


def test_a_click_on_the_scroll_bar_scrolls_and_chooses_nothing():
    chosen = []
    menu = list_of(actions("abcdefg", chosen))
    menu.point(PointerDown(403, 149))
    assert (shown(menu), chosen) == ("efg", [])


def test_the_arrows_follow_the_rows_and_columns_of_a_grid():
    assert walk(grid_of(actions("abcdef")), "right", "down", "right", "up", "left", "left") == "befcba"


@pytest.mark.parametrize(("key", "order"), [("right", "bcdea"), ("left", "edcba")])
def test_one_arrow_goes_round_a_whole_grid(key, order):
    assert walk(grid_of(actions("abcde")), *[key] * 5) == order


def test_a_wide_item_is_reached_from_each_one_above_it():
    menu = grid_of(actions("abc"))
    menu.boxes = [Box(0, 0, 100, 50), Box(110, 0, 100, 50), Box(0, 60, 210, 50)]
    assert walk(menu, "down", "up", "right") == "cab"
    assert (menu.is_at_top, walk(menu, "down"), menu.is_at_top) == (True, "c", False)


def test_the_pointer_focuses_and_chooses_in_a_grid_but_not_in_its_gaps():
    chosen = []
    menu = grid_of(actions("abcdef", chosen))
    menu.point(PointerMoved(300, 300))
    menu.point(PointerDown(300, 200))
    assert (menu.current.label, chosen) == ("e", [])
    menu.point(PointerDown(500, 100))
    assert chosen == ["c"]


@pytest.mark.parametrize("make", [list_of, grid_of])
def test_left_and_right_change_a_choice_and_do_not_leave_it(make):
    values = [0]
    menu = make([Choice(Option("n", "n", range(3), 0), lambda: values[-1], values.append), *actions("ab")])
    assert (walk(menu, "right", "left", "left"), values) == ("nnn", [0, 1, 0, 2])


@pytest.mark.parametrize("make", [list_of, grid_of])
def test_the_focus_stays_on_its_item_when_others_come_or_go(make):
    menu = make(actions("abc"))
    menu.focus(1)
    for labels, focused in (("xyabc", "b"), ("bc", "b"), ("c", "c")):
        menu.replace_items(actions(labels))
        assert menu.current.label == focused


@pytest.mark.parametrize("make", [list_of, grid_of])
def test_an_empty_menu_takes_any_input(make):
    menu = make([])
    for key in ("up", "right", "select", "page_down"):
        menu.act(key)
    menu.point(PointerDown(10, 10))
    menu.point(Scrolled(steps=1))
    assert (menu.index, shown(menu)) == (0, "")
