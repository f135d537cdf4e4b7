import pytest

from tests.profile.faulty_disk import FaultyDisk


@pytest.fixture
def faults(monkeypatch, home):
    return FaultyDisk(monkeypatch, home)
