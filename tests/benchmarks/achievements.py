"""The time that the achievements take with 100,000 stored games.

Run: uv run python -m tests.benchmarks.achievements
"""

from statistics import median
from time import thread_time
from types import SimpleNamespace

from tests.profile.progress.history import game, long_past
from tetris.profile.games.records import Records
from tetris.scenes.services.achievement_watcher import AchievementWatcher

GAMES = 100_000


def milliseconds(work):
    began = thread_time()
    work()
    return 1000 * (thread_time() - began)


def main():
    archive = SimpleNamespace(records=Records(long_past(GAMES)), is_loading=False, finished_here=set())
    watcher, frames = AchievementWatcher(archive, SimpleNamespace(outcomes=[])), []
    watcher.is_started = True
    while not watcher.is_ready:
        frames.append(milliseconds(watcher.update))
    print(f"all games: {sum(frames):.0f} ms, over {len(frames)} frames")
    print(f"one of those frames: median {median(frames):.2f} ms, longest {max(frames):.2f} ms")
    archive.records.add(game(number=GAMES))
    print(f"one more game: {milliseconds(watcher.update):.2f} ms")
    print(f"any other frame: {median(milliseconds(watcher.update) for _ in range(100)):.4f} ms")


if __name__ == "__main__":
    main()
