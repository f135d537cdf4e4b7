"""Turning the replay of a match into that of another of its players. This may happen in another process."""

from datetime import datetime
from zlib import crc32

from tetris.game.formats.replay import Replay, ReplayResult, closing_text, compact, encoded, opening_lines
from tetris.play.playback import Playback
from tetris.play.transcript import Transcript


def shared_name(replay: Replay) -> str:
    """Name the copy's file. The same match always gets the same name, so it is never stored twice."""
    assert replay.closing
    ended = datetime.fromisoformat(replay.closing.date).astimezone()
    digest = crc32(compact(replay.header).encode())
    return f"{ended:%Y%m%d-%H%M%S}-{replay.header['mode']}-{digest:08x}.replay"


def seen_from(replay: Replay, seat: int, name: str, mark: str) -> bytes:
    """Return the file that the player in this seat would have recorded. Raises GameError.

    The input is the same. The check values and the result depend on the seat, so the match is run again.
    """
    assert replay.closing
    header = replay.header | {"owner": mark, "options": replay.header["options"] | {"seat": seat}}
    inputs = [line for line in replay.lines if line.split(" ", 2)[1] not in ("check", "end")]
    playback = Playback(Replay(header, inputs, None))
    playback.length = replay.last_tick
    transcript, position = Transcript(header), 0
    for line in replay.lines:
        tick, _, entry = line.partition(" ")
        if entry.startswith("check "):
            playback.run_to(int(tick), position)
            transcript.add_check(playback.game)
        elif not entry.startswith("end "):
            transcript.add(int(tick), entry)
            position += 1
    playback.run_to(replay.last_tick, position)
    result = playback.game.result().with_counts_capped()
    ranked = replay.closing.ranked and playback.setup.mode.ranking.qualifies(result)
    closing = ReplayResult(name, replay.closing.date, ranked, **result._asdict())
    transcript.add(closing.ticks, closing_text(closing))
    return encoded(opening_lines(header) + transcript.lines)
