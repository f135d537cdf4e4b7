"""What is found in the music folder."""

import pytest

from tests.profile.helpers import told
from tetris.profile import playlist
from tetris.profile.playlist import Playlist


def fill(home, *names):
    paths = [home / "music" / name for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return paths


@pytest.mark.parametrize(
    "name",
    [
        "a.mp3",
        "a.OGG",
        "a.flac",
        "a.aiff",
        "a.kar",
        "a.rmi",
        "Album/Disc 1/01 Intro.MID",
        "曲\u3000👩\u200d🚀\u00a0.wav",
    ],
)
def test_a_track_is_listed_and_can_be_chosen_for_good(new_driver, home, name):
    (path,) = fill(home, name)
    driver = new_driver()
    (key,) = [key for key, track in driver.app.audio.playlist.tracks.items() if track == path]
    driver.app.settings.set("sound", "track", key)
    driver.app.close()
    later = new_driver()
    assert (later.app.music[0], told(later)) == (path, "")


def test_tracks_with_one_name_are_all_listed(home):
    built_in = set(Playlist(home).tracks.values())
    paths = fill(home, "one/a.mp3", "ONE/A.mp3", "two/a.mp3", min(built_in).name)
    listed = Playlist(home / "music").tracks.values()
    assert all(any(map(path.samefile, listed)) for path in [*paths, *built_in])


def test_a_link_to_a_folder_above_is_followed_once(home):
    fill(home, "album/a.mp3")
    (home / "music" / "album" / "again").symlink_to(home / "music")
    assert [name for name in Playlist(home / "music").tracks if name.endswith("mp3")] == ["album/a.mp3"]


def test_every_skipped_file_is_named(new_driver, home):
    names = ["a.m4a", "b.wma", "c", "d/e.mod", "d/cover.jpg"]
    fill(home, *names)
    driver = new_driver()
    assert [notice.split()[0] for notice in told(driver).splitlines()] == ["a.m4a", "b.wma", "c", "1"]
    driver.app.notices.waiting.clear()
    driver.click("Settings")
    shown = []
    for _ in driver.scene.menu.items:
        shown += driver.texts()
        driver.keys("down")
    assert all(f"{name} is skipped" in " ".join(shown) for name in names)


def test_the_limit_is_named(home, monkeypatch):
    monkeypatch.setattr(playlist, "MOST_FILES", 3)
    fill(home, "a.mp3", "b.mp3", "c.mp3", "d.mp3")
    assert Playlist(home / "music").unexpected_skips() == [
        "c.mp3 and what follows it are skipped: the limit is 3 files and folders."
    ]
