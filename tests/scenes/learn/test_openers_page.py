import shutil

from tests.support import GOLDEN, top_out
from tests.training.hands import play_steps, solve, start
from tetris.bot.api import Hand, build_order
from tetris.engine.input import Typed
from tetris.game.formats import fumen
from tetris.game.modes.setup import Setup
from tetris.training.exercises.progress import TrainingResult


def shown(driver):
    return " ".join(driver.texts())


def open_row(driver, label):
    for each in ("Learn", "Openers"):
        driver.click(each)
    entries = driver.scene.page.list
    driver.keys("down", *["down"] * [entry.label for entry in entries.items].index(label))
    driver.wait(0.5, fps=60)


def save(driver, rows, title):
    driver.host.copied = fumen.encode(rows)
    open_row(driver, "Save an opener")  # The coverage is known by now, without the new opener.
    driver.click("Start")
    driver.wait(0.05)
    driver.app.handle(Typed(title))
    driver.keys("enter")
    driver.wait(0.1)


def chosen(driver):
    return [each.title for each in driver.app.flow.learning.openers.repertoire.chosen]


def test_the_coverage_follows_the_choice_of_openers(driver):
    open_row(driver, "Your repertoire")
    assert "fits 3,560 of the 5,040" in shown(driver)
    assert "Perfect Clear Opener would add most: 29.3%" in shown(driver)
    driver.keys(*["down"] * 9, "e", "down", "enter", "e", *["up"] * 9)
    driver.wait(0.5, fps=60)
    assert chosen(driver) == ["TKI-3", "Gamushiro Stacking"] and "100%" in driver.texts()


def test_openers_that_were_built_in_earlier_releases_are_in_the_repertoire(driver):
    driver.app.profiles.current.training.add(TrainingResult("openers/hachispin", True))
    assert chosen(driver) == ["TKI-3", "Hachispin"]


def test_an_own_opener_is_saved_extended_renamed_drilled_and_deleted(new_driver):
    driver = new_driver()
    save(driver, ["LLL.......", "LOO.......", "JOO.......", "JJJ......."], "tki-3")
    assert "another opener is called" in driver.app.notices.waiting[0]
    driver.app.handle(Typed("Box"))
    driver.keys("enter")
    driver.host.copied = fumen.encode(["XXXI......"] * 4)
    for label in ("Change or delete", "Add a variant or continuation", "Change or delete", "Rename"):
        driver.click(label)
        driver.wait(0.1)
    driver.app.handle(Typed("Tower"))
    driver.keys("enter")
    driver.app.close()
    driver = new_driver()
    start(driver, "Openers", "Tower")
    assert sorted(step.name for step in solve(driver).solution) == list("IJLO")
    driver.keys("escape")
    for label in ("Change or delete", "Delete", "Cancel"):
        driver.click(label)
    assert "Tower" in chosen(driver)
    for label in ("Change or delete", "Delete", "Delete"):
        driver.click(label)
    assert chosen(driver) == ["TKI-3"] and "Tower" not in driver.texts()


def test_a_bad_fumen_is_refused_with_its_fault(driver):
    driver.host.copied = fumen.encode(["TT........"])
    start(driver, "Openers", "Save an opener")
    assert "not whole pieces" in shown(driver) and chosen(driver) == ["TKI-3"]


def test_a_piece_that_shuts_another_out_is_named(driver):
    save(driver, ["IIII......", "XOO.......", "XOO......."], "Roof")
    driver.click("Start")
    driver.wait_for(lambda: driver.scene.exercise)
    level = driver.scene.attempt.level
    level.spawn(next(shape for shape in level.rules.dealing.shapes if shape.name == "I"))
    level.generator.replace_queue(level.rules.dealing.shapes[4:])
    level.hold.shape = None
    driver.keys(*["left"] * 3, "space")
    driver.wait(0.1)
    assert "The I went in too soon" in shown(driver)


def test_any_bag_takes_any_opener_that_fits(driver):
    scene = start(driver, "Openers", "Grace System", "Drill options", "Deal", "Back")
    attempt = scene.attempt
    hand = Hand.of(attempt.level)
    build = [each for each in attempt.referee.builds if each.is_possible(hand)][-1]
    play_steps(driver, attempt.level, build_order(*build.target, hand))
    assert attempt.referee.verdict.success and "Grace" not in attempt.referee.verdict.text


def test_the_bag_of_a_real_game_is_dealt_again_until_it_is_built(driver):
    level = driver.play(Setup.checked("marathon", 3))
    driver.wait(0.1)
    bag = Hand.of(level).queue[:6]
    top_out(driver)
    driver.app.scenes.pop_to_root()
    driver.wait(0.1)
    driver.app.flow.learning.openers.repertoire.choose("c-spin", True)
    open_row(driver, "From your games")
    assert "1 unused bag could have built an opener" in shown(driver)
    driver.click("Start")
    assert solve(driver).definition["queue"][:6] == bag
    assert not driver.app.flow.learning.openers.misses


def test_a_stored_repertoire_opens_and_a_damaged_line_costs_no_other(new_driver, home):
    home.mkdir(exist_ok=True)
    with shutil.copy(GOLDEN / "repertoire-1.jsonl", home / "repertoire.jsonl").open("a") as file:
        file.write('{"change":"saved","version":1,"name":"fumen-0000000b","title":"x","bags":[]}\n{"cha')
        file.write('\n{"change":"deleted","version":2,"name":"fumen-0000000b"}')
    driver = new_driver()
    assert chosen(driver) == ["SDPC", "Шаг {1}"]
    start(driver, "Openers", "Шаг {1}")
    assert [step.name for step in solve(driver).solution] == ["I", "O"]


def test_an_openers_row_stays_marked_while_its_options_have_the_focus(driver):
    open_row(driver, "DT Cannon")
    driver.keys("e")
    entries = driver.scene.page.list
    assert ("rectangle", "white", *entries.box_of(entries.index).inset(2)[:2]) in driver.screen().calls
