"""Opening the page Across games, and giving it made-up reviews."""

from tetris.training.habits.habits import HabitCost, ReviewSummary


def open_across_games(driver):
    if driver.at != "RecordsScene":
        driver.app.flow.records()
    driver.app.update(0)
    scene = driver.scene
    scene.tabs.open(scene.pages.index(scene.across_games))
    scene.enter_page()
    driver.app.update(0)
    return scene.across_games


def summarise(page, habits):
    """Give every match these habits, the costliest first."""
    costs = tuple(HabitCost(habit, 6 - at, 36 / (at + 1)) for at, habit in enumerate(habits))
    for at, match in enumerate(page.games.matches):
        page._survey.summaries.by_key[match.key] = ReviewSummary(70 + at % 9, 100, 2, costs)
    page._survey.changes += 1
    page.update(0)
