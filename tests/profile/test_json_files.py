from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.json_files import CacheFile
from tetris.profile.notice_queue import NoticeQueue


def test_a_retried_write_does_not_bring_back_older_content(tmp_path, monkeypatch):
    def fail(path, data):
        raise OSError("the disk is full")

    writer = DiskWriter(NoticeQueue())
    file = CacheFile(tmp_path / "cache.json", writer)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_atomically", fail)
        file.keep(b"old")
        writer.wait()
    file.keep(b"new")
    writer.close()
    assert (tmp_path / "cache.json").read_bytes() == b"new"
