"""The words in which a file or a round is refused."""

import json
from collections.abc import Sequence

from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.engine.text.words import joined, tr
from tetris.play.imports.games import RefusedRound

_LONGEST_QUOTE = 40
_LONGEST_DETAIL = 120
_ROUNDS_NAMED = 3


def _quoted(value: object) -> str:
    """Spell a value from a file so that it is short and safe to show."""
    return json.dumps(value)[:_LONGEST_QUOTE]


def damaged(detail: object) -> GameError:
    """The detail is in the file's own terms, such as the name of a field, so it is not translated."""
    return GameError(tr("the replay is damaged ({detail})", detail=escaped(str(detail)[:_LONGEST_DETAIL])))


def unsupported(setting: str, value: object) -> GameError:
    return GameError(tr("cannot run the setting {setting} = {value}", setting=setting, value=_quoted(value)))


def differs(total: str, ours: object, stated: object) -> GameError:
    return GameError(
        tr(
            "does not run as it was played: {total} is {ours} here, but {stated} in the file",
            total=total,
            ours=_quoted(ours),
            stated=_quoted(stated),
        )
    )


def rounds_refusal(refused: Sequence[RefusedRound], rounds: int) -> str:
    """Say why these rounds, out of so many, were refused. A cause that all of them share is given once."""
    if len(refused) == rounds > 1 and len({each.cause for each in refused}) == 1:
        return refused[0].cause
    causes = [tr("round {number}: {cause}", number=each.number, cause=each.cause) for each in refused]
    return joined("; ", causes[:_ROUNDS_NAMED] + (["..."] if causes[_ROUNDS_NAMED:] else []))
