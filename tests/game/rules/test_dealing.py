from collections import Counter

from tetris import new_game


def test_bags_hold_all_seven_in_changing_orders():
    generator = new_game("sprint", seed=1, queue="T").generator
    bags = ["".join(generator.next_piece().name for _ in range(7)) for _ in range(10)]
    assert all(sorted(bag) == list("IJLOSTZ") for bag in bags)
    assert len(set(bags)) == 10


def test_panels_come_in_all_eight_colours_about_equally():
    generator = new_game("panels", seed=1).generator
    counts = Counter(generator.next_piece().name for _ in range(1600))
    assert sorted(counts) == list("12345678")
    assert all(150 < count < 250 for count in counts.values())
