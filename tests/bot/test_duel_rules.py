"""`tetris duel --rules` chooses the rules of both wells."""

import pytest

from tetris.app.cli.main import main
from tetris.play import duel
from tetris.play.session import Session


@pytest.mark.parametrize(
    ("words", "expected"),
    [([], ("srs", "guideline")), (["--rules", "league"], ("srs+", "charging"))],
)
def test_a_duel_is_played_by_the_rules_that_it_is_given(words, expected, monkeypatch, capsys):
    levels = []

    def session(setup, match, seats):
        levels.extend(match.levels)
        return Session(setup, match, seats)

    monkeypatch.setattr(duel, "Session", session)
    monkeypatch.setattr(duel, "MOST_PIECES", 3)
    assert main(["duel", "1", "2", "--rounds", "1", *words]) == 0
    assert "drawn 1" in capsys.readouterr().out
    assert [(each.rules.rotation.name, each.rules.attack.name) for each in levels] == [expected] * 2
