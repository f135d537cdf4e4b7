"""Repairs the MP3 files that libsndfile would refuse or cut short."""

import re

_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x10-\xeb].", re.DOTALL)
_LENGTH_HEADER = re.compile(rb"(Xing|Info)\0\0\0")
_RATES = (44_100, 48_000, 32_000, 44_100)
_MPEG_1, _MONO = 3, 3
_CLAIMED_FRAMES = 100_000  # This is at least 40 minutes. Ten times as many would overflow on Windows.


def repaired(data: bytes) -> bytes:
    """Return the data from the first frame on, since libsndfile allows nothing but a tag before that."""
    tag = 10 + sum(byte << 7 * place for place, byte in enumerate(data[9:5:-1])) if data[:3] == b"ID3" else 0
    first = _FRAME.search(data, tag)
    if not first:
        return data
    data = data[first.start() :]
    # libsndfile stops at a guess if no length is stated, and after the first part of joined files.
    return data if len(_LENGTH_HEADER.findall(data)) == 1 else _xing_frame(first[0]) + data


def _xing_frame(header: bytes) -> bytes:
    """Build a Xing frame like `header`, at bit rate index 9, that claims that very many frames follow."""
    version, rate_number, mono = header[1] >> 3 & 3, header[2] >> 2 & 3, header[3] >> 6 == _MONO
    if version == _MPEG_1:
        size, side_bytes = 144 * 128_000 // _RATES[rate_number], 17 if mono else 32
    else:
        size, side_bytes = 72 * 80_000 * (2 if version else 4) // _RATES[rate_number], 9 if mono else 17
    start = bytes([0xFF, header[1] | 1, 9 << 4 | rate_number << 2, header[3]]) + bytes(side_bytes)
    return (start + b"Xing\0\0\0\1" + _CLAIMED_FRAMES.to_bytes(4, "big")).ljust(size, b"\0")
