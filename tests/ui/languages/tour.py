"""Every screen, with each of its pages, rows and cards. A part yields when there is something to see."""

from tests.game.battles import battle_setup, game_of
from tests.network.sockets import until
from tests.play.imports import files, made_up
from tests.profile.imports.downloads import downloads, drop, save
from tests.profile.progress.history import long_past
from tests.scenes.play.journey import travelling
from tests.scenes.records.across_games import open_across_games, summarise
from tests.scenes.records.review.quick_judge import reviewed
from tests.scenes.together.test_bot_battle import lose
from tests.support import GOLDEN, pick, run, top_out
from tests.training.hands import miss
from tetris.engine.input import FileDropped, Typed
from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.modes.catalog import MODES, STAGES, modified
from tetris.game.modes.opening import Opening
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS
from tetris.network.reasons import _DISCONNECT_TEXTS, disconnect_text
from tetris.play.imports.convert import replay_of
from tetris.profile.games.replay_files import load_replay
from tetris.profile.progress.matches import MATCH_FIGURES
from tetris.scenes.together.room import DisconnectedScene
from tetris.scenes.together.room_game import TermsScene
from tetris.training.daily.plan import Need, PlanPart
from tetris.training.exercises.courses import LessonCourse
from tetris.training.exercises.lessons import lessons_in
from tetris.training.habits.habits import MOST_HABITS, Habit
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.request import PuzzleRequest
from tetris.ui.widgets.items import Action


def rows(driver, most=60):
    menu = driver.scene.menu
    for index in range(min(most, len(menu.items))):
        menu.focus(index)
        driver.app.update(0)
        yield


def pages(driver):
    """Open every tab, and focus each of its rows."""
    scene = driver.scene
    for tab in range(len(scene.pages)):
        open_tab(driver, tab)
        yield
        yield from rows(driver, 3 if scene.page.tab.title == "Replays" else 60)  # Its rows are all alike.


def open_tab(driver, index):
    driver.scene.tabs.open(index)
    driver.scene.enter_page()
    driver.app.update(0)


def visit(driver, *labels):
    for label in labels:
        items = driver.scene.menu.items
        driver.scene.menu.focus(next(index for index, item in enumerate(items) if item.label == label))
        driver.keys("enter")
        driver.wait(0.1)
        driver.settle()
        yield


def home(driver):
    driver.app.scenes.pop_to_root()
    driver.wait(0.1)
    driver.settle()


def with_a_past(driver):
    for record in long_past(150):
        driver.app.archive.records.add(record)


def menus(driver):
    for _ in range(2):
        yield from rows(driver)
        yield from visit(driver, "Play", "Today’s game")
        home(driver)
        yield from visit(driver, "Records")
        yield from pages(driver)
        open_tab(driver, driver.scene.tabs.titles.index("Statistics"))
        yield from visit(driver, "Charts")
        yield from pages(driver)
        home(driver)
        with_a_past(driver)
        driver.scene.shown()
    driver.keys("escape")
    yield
    home(driver)
    driver.keys("f1")
    yield from pages(driver)
    home(driver)
    yield from visit(driver, "Learn")
    yield from suggestions(driver)
    yield from pages(driver)
    open_tab(driver, driver.scene.tabs.titles.index("Openers"))
    yield from opener_dialogs(driver)


def suggestions(driver):
    """Show a part for each need, and then the plan when it is done."""
    subjects = {"lesson": "t-spin-double", "puzzles": "", "theme": "combo", "opener": "dt-cannon"}
    subjects |= {"habit": "covered garbage", "finesse": "JL 12"}
    daily = driver.app.flow.learning.daily
    driver.wait_for(lambda: daily.plan)
    for need in Need:
        daily.plan.parts = [PlanPart(need, subjects[need.value.split()[-1]], 3, 40)]
        driver.scene.shown()
        yield
    driver.keys("e")
    yield


def opener_dialogs(driver):
    page = driver.scene.page
    page.list.focus(0)
    driver.wait(1)
    yield
    driver.keys("e")
    yield from visit(driver, "Drill options")
    driver.keys("escape")
    for copied in (fumen.encode(["TT........"]), fumen.encode(["IIII......"])):
        driver.host.copied = copied
        page.list.items[-1].select()
        yield
        driver.wait(0.1)
        yield
        driver.app.handle(Typed("Zed"))
        driver.keys("enter")
    driver.wait(0.1)
    yield
    driver.keys("e")
    yield from visit(driver, "Change or delete", "Delete")
    driver.keys("escape")


def settings(driver):
    driver.app.settings["engines"]["Zed"] = "zed"
    yield from visit(driver, "Settings", "Credits")
    driver.keys("escape")
    yield from visit(driver, "Language")
    yield from rows(driver)
    driver.keys("escape")
    open_tab(driver, driver.scene.tabs.titles.index("Handling"))
    yield from visit(driver, "Fine-tune")
    yield from pages(driver)


def profiles(driver):
    driver.app.profiles.create("I")
    yield from visit(driver, "Settings", "Profiles", "I", "Delete this profile", "Keep it")
    yield from visit(driver, "Switch to this profile", "I", "New profile")


def more_options(driver):
    if any(item.label == "More options" for item in driver.scene.menu.items):
        yield from visit(driver, "More options")
        yield from rows(driver)
        driver.keys("escape")


def choices(driver):
    yield from visit(driver, "Play", "More modes", "Your modes")
    driver.keys("escape")
    cards = ["Marathon", "Sprint", "Ultra"]
    cards += [
        each.label for each in driver.scene.menu.items if each.label not in ("Custom game", "Your modes")
    ]
    for index, card in enumerate(cards):
        home(driver)
        yield from visit(driver, "Play", *([card] if index < 3 else ["More modes", card]))
        scene, first = driver.scene, driver.scene.setup
        while True:
            yield from rows(driver)
            yield from more_options(driver)
            if scene.strip:
                scene.strip.adjust(1)
                driver.app.update(0)
            if scene.setup is first:
                break
    home(driver)
    yield from visit(driver, "Play", "Sprint", "Modifiers", "Invisible", "Big", "Drought")
    yield from rows(driver)
    driver.keys("escape")
    driver.wait(0.1)
    yield
    home(driver)
    pick(driver, "glide")
    if not any(item.label == "Shapes" for item in driver.scene.menu.items):
        yield from visit(driver, "More options")
    yield from visit(driver, "Shapes", "Draw a shape")


def custom_games(driver):
    yield from visit(driver, "Play", "More modes", "Custom game")
    yield from rows(driver)
    home(driver)
    driver.app.flow.custom_game({"name": "Zed", "based_on": "siege"})
    driver.wait(0.1)
    yield from visit(driver, "Advanced rules")
    yield from pages(driver)


def match_ending(driver):
    driver.keys("escape")
    if driver.at == "PauseScene":
        yield from visit(driver, "End game")
    driver.wait_for(lambda: driver.at == "ResultsScene")
    driver.wait(2)
    yield
    yield from visit(driver, "Details")
    home(driver)


def vs_cpu(driver):
    driver.app.settings["engines"]["Zed"] = "zed"
    yield from visit(driver, "Play", "Vs CPU")
    for match in driver.app.settings.schema["cpu"]["match"].choices:
        driver.app.settings.set("cpu", "match", match)
        driver.app.update(0)
        yield from rows(driver)
        yield from more_options(driver)
    home(driver)
    for match in ("duel", "battle"):
        driver.app.settings.set("cpu", "match", match)
        driver.app.settings.set("rooms", "bots", 7)
        yield from visit(driver, "Play", "Vs CPU", "Start")
        driver.scene.skip_countdown()
        yield
        lose(driver)
        driver.wait(0.5)
        yield
        yield from match_ending(driver)


def lessons(driver):
    for lesson in (*lessons_in("lessons").values(), *lessons_in("puzzles").values()):
        driver.app.flow.train(LessonCourse(driver.app.flow._training, lesson, 0))
        driver.wait(0.05)
        driver.keys("space")
        driver.wait(0.05)
        driver.keys("h")
        while driver.at == "ExerciseScene":
            yield
            driver.scene.skip()
            driver.wait(0.02)
        yield
        home(driver)


def puzzles(driver):
    for theme in PuzzleTheme:
        driver.app.flow.puzzles(PuzzleRequest(theme, 1))
        driver.wait(0.05)
        yield
        miss(driver)
        yield
        driver.keys("enter")
        driver.wait(0.05)
        yield
        home(driver)
    yield from visit(driver, "Learn")
    open_tab(driver, driver.scene.tabs.titles.index("Puzzles"))
    driver.scene.enter_page()
    for label in ("Your rating", "Puzzle course"):
        yield from visit(driver, label)
        yield from rows(driver, 7)
        driver.keys("escape")
    yield from visit(driver, "Puzzle rush")
    while driver.at == "RushScene":
        miss(driver)
        yield
        driver.wait(1.1)
    yield


def games(driver):
    for name in MODES:
        driver.app.flow.play(Setup.checked(name, 1))
        driver.wait(0.3)
        yield
        driver.keys("f1")
        yield
        driver.keys("escape")
        driver.wait(0.05)
        yield
        home(driver)
        yield
        driver.play(Setup.checked(name, 1))
        for _ in range(2):
            driver.keys("left", "space")
            driver.wait(0.3)
        yield
        driver.keys("escape")
        yield from visit(driver, "End game")
        driver.wait(2)
        yield
        if driver.at == "ResultsScene":
            yield from visit(driver, "Details")
        home(driver)


def looking_back(driver):
    for name in driver.app.settings["figures"]:
        driver.app.settings.set("figures", name, True)
    for way in ("off", "well", "lead"):
        driver.app.settings.set("race", "best", way)
        driver.play(Setup.checked("marathon", 1, {"level": 1}))
        for keys in (["left"] * 4, ["right"] * 4, ["left", "right"]) * 3:
            driver.keys(*keys, "space")
            driver.wait(0.1)
        yield
        top_out(driver)
        driver.wait(2)
        yield
    yield from visit(driver, "Enter name")
    driver.keys("escape")
    yield from visit(driver, "Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.keys("enter", *["down"] * 8, "e")
    yield
    yield from visit(driver, "Open in Practice")
    for key in ("h", "f", "k", "q"):
        driver.keys(key)
        driver.wait(0.2)
        yield
    home(driver)
    board = ["X........X", "XX.......X", "XXX......X", "XXXXXX...X"]
    driver.play(Setup.checked("practice", 1, opening=Opening(board, "ZSOLIJ")))
    driver.keys("f")
    driver.wait_for(lambda: driver.scene.finder.finding.move)
    yield
    home(driver)
    text = (GOLDEN / "sprint.replay").read_text().replace('{"rules"', '{"owner":"friend","rules"')
    (driver.app.paths.replays / "friend.replay").write_text(text)
    driver.play(Setup.checked("sprint"))
    driver.keys("space")
    driver.scene.end()
    home(driver)
    yield from visit(driver, "Records")
    for _ in rows(driver):
        for key in ("delete", "t", "e"):
            driver.keys(key)
            yield
            driver.keys("escape")
    home(driver)
    for name in ("sprint", "versus", "maze", "modes/battle", "modes/coop"):
        driver.app.flow.watch_file(GOLDEN / f"{name}.replay")
        driver.wait_for(lambda: driver.at == "ViewerScene")
        for _ in range(3):
            driver.keys("right")
            driver.wait(0.4, fps=60)
            yield
        home(driver)
    driver.app.flow.watch(lambda: replay_of(made_up.match("Яна", tr("the header is damaged")), "Ada"))
    driver.wait_for(lambda: driver.at == "ViewerScene")
    for tick in (160, 420):
        driver.scene.seek(tick)
        yield
    home(driver)


def reviews(driver):
    for name in ("sprint", "versus", "modes/imported"):
        reviewed(driver, load_replay(GOLDEN / f"{name}.replay"))
        for key in ("right", "down", "enter", "v", "t", "down", "pagedown", "v"):
            driver.keys(key)
            yield
        home(driver)


def analysis(driver):
    for name in ("sprint", "modes/imported"):
        driver.app.flow.watch_file(GOLDEN / f"{name}.replay")
        driver.wait_for(lambda: driver.at == "ViewerScene")
        driver.click("More")
        driver.click("Analysis board")
        yield
        driver.wait_for(lambda: driver.at == "AnalysisScene")
        for keys in ([], ["e", "x", "space"], ["escape"], ["v"]):
            driver.keys(*keys)
            driver.wait(0.1)
            yield
        while not driver.scene.finish:
            driver.keys("space")
            driver.wait(0.1)
        yield
        home(driver)


def importing(driver):
    yield from visit(driver, "Records")
    driver.keys("v")
    yield
    driver.keys("escape")
    driver.app.handle(FileDropped(downloads(driver.app.paths.data / "downloads")))
    while driver.at == "ImportingScene":
        yield
        driver.app.update(0)
    yield
    driver.keys("enter")
    yield from rows(driver)
    yield from visit(driver, "See the imported games")
    driver.keys("delete")
    yield
    driver.keys("escape")
    yield from across_games(driver)
    drop(driver, save(driver.app.paths.data / "cheese.json", files.cheese()))
    driver.keys("escape")
    driver.scene.open_imported()
    driver.app.update(0)
    driver.keys("e", "down")
    for _ in range(5):
        yield
        driver.keys("right")


def across_games(driver):
    page = open_across_games(driver)
    for _ in MATCH_FIGURES:
        yield
        driver.keys("right")
    for first in range(0, len(Habit), MOST_HABITS):
        summarise(page, list(Habit)[first : first + MOST_HABITS])
        driver.keys("down")
        yield


def same_screen(driver):
    driver.app.keys.pads[:] = [1]
    yield from visit(driver, "Together", "Same screen")
    driver.keys("space", "enter", "right", "enter", "enter")
    driver.down("pad_a", device=1)
    driver.keys(
        "space", "up", "up", "up", "enter", "right", "down", "right", "down", "right", "down", "right"
    )
    yield
    driver.down("pad_start", device=1)
    for _ in range(4):
        yield
        driver.keys("right")
    yield from rows(driver)
    yield from visit(driver, "Mode")
    driver.keys("escape")
    yield from more_options(driver)
    driver.scene.menu.focus(0)
    driver.keys("right", "enter")
    yield
    driver.app.keys.pads.clear()
    driver.keys("escape")
    yield
    driver.app.keys.pads.append(1)
    driver.wait(0.1)
    driver.keys("enter")
    driver.scene.skip_countdown()
    driver.wait(0.2)
    yield
    yield from match_ending(driver)
    driver.app.keys.pads.clear()


def together(driver):
    driver.app.settings.set("rooms", "name", "Ada")
    yield from visit(driver, "Together", "Online")
    yield from rows(driver)
    yield from visit(driver, "Type an invitation")
    home(driver)
    yield from visit(driver, "Together", "Nearby")
    yield from rows(driver)
    yield from visit(driver, "Host a room")
    until(lambda: driver.scene.menu.items, lambda: driver.app.update(0.01))
    yield
    room = driver.scene
    yield from visit(driver, "Game")
    first = room.guest.terms.choice
    for _ in range(8):
        driver.keys("right")
        until(lambda: room.guest.terms.choice == driver.scene._terms.choice, lambda: driver.app.update(0.01))
        yield
        driver.app.scenes.push(TermsScene(room.shell, lambda: room.guest.terms))
        driver.app.update(0)
        yield
        driver.keys("escape")
        if room.guest.terms.choice == first:
            break
    driver.keys("escape")
    yield from visit(driver, "Teams and handicaps")
    driver.keys("enter")
    driver.app.update(0)
    yield from rows(driver)
    driver.keys("escape")
    driver.keys("escape")
    yield from room_match(driver)
    home(driver)
    for why in _DISCONNECT_TEXTS:
        answers = [Action(tr("Back"), driver.app.scenes.pop)]
        driver.app.scenes.push(DisconnectedScene(driver.scene.shell, "", [disconnect_text(why)], answers))
        yield
        home(driver)
    driver.app.flow.unsaved(driver.app.writer)
    driver.wait(0.1)
    yield


def room_match(driver):
    """Lose a duel in a room to a bot, by dropping every piece in the middle."""

    def drop():
        driver.keys("space")
        driver.app.update(0.05)

    room = driver.scene
    room.client.bring_bots(1, 1)
    until(lambda: len(room.guest.lobby.members) == 2, lambda: driver.app.update(0.01))
    yield from visit(driver, "Ready")
    until(lambda: driver.at == "BattleScene", lambda: driver.app.update(0.05))
    yield
    until(lambda: driver.at == "RoomEndingScene", drop)
    driver.wait(2)
    yield


def arenas(driver):
    """A party in each layout, and then a boss fight."""
    party = game_of("versus", 1, "big"), game_of("four-wide", 1)
    for teams, people, games in (
        ((1, 1, 2, 2), 4, party),
        ((0, 0), 2, party),
        ((1, 1, 0, 0, 0), 1, party),
        ((1, 1, 0, 0, 0, 0, 0, 0), 4, party[:1]),
        ((0, 0, 0), 3, [game_of("comets-tail", 1)]),
    ):
        players = [Player("Ada", 2, 1, team, 150, 150, here=at < people) for at, team in enumerate(teams)]
        battle = driver.play(battle_setup(players, *games))
        session, view = driver.scene.session, driver.scene.view
        for ticks, seconds in ((0, 0), (1, 0), (59, 0), (0, 6)):
            for _ in range(ticks):
                session.step()
            view.update(seconds)
            yield
        run(battle, battle.break_left + 60)
        driver.scene.end()
        driver.wait(2, fps=5)
        yield
        home(driver)


def journey_map(driver):
    yield from visit(driver, "Play", "Journey", "Normal", "Assists")
    yield from rows(driver)
    driver.keys("left", "escape", "pagedown")
    yield
    travelling.reach(driver, STAGE_NAMES[-1])
    travelling.add_game(driver, STAGE_NAMES[-1])
    for stage in STAGE_NAMES:
        driver.scene.go_to(stage)
        driver.app.update(0)
        yield
    driver.keys("escape")
    yield


def journey_stages(driver):
    yield from visit(driver, "Play", "Journey", "Normal", "Play")
    driver.keys("escape")
    driver.wait(1)
    yield from visit(driver, "Start")
    for _ in range(3):
        travelling.lose(driver)
        yield
        driver.keys("enter")
    travelling.win(driver)
    driver.wait(2)
    yield
    home(driver)
    driver.play(Setup.checked(modified(STAGES["first-light"], ["fading"])))
    travelling.win(driver)
    yield
    home(driver)
    guide, scenes = driver.app.flow._launcher.journey, driver.app.scenes
    for stage in [STAGES[world.stages[-1]] for world in WORLDS]:
        for scene in (guide.opening(stage), guide.after_win(stage)):
            scenes.push(scene)
            driver.wait(0.6, fps=10)
            yield
            home(driver)
    scenes.push(guide.finale())
    driver.wait(0.6)
    yield
    driver.keys("enter")
    for _ in range(5):
        driver.keys("down", "down", "down")
        yield


PARTS = (
    menus,
    settings,
    profiles,
    choices,
    custom_games,
    vs_cpu,
    lessons,
    puzzles,
    games,
    looking_back,
    reviews,
    analysis,
    importing,
    same_screen,
    together,
    arenas,
    journey_map,
    journey_stages,
)
