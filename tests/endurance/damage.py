"""Ways to spoil a text. Most keep its syntax, so that the damage reaches what lies behind the parser."""

import re

ODD_VALUES = [
    *("0", "1", "2", "-1", "3", "7", "40", "999", "100000", "9" * 30, "0.5", "1e-9", "1e999", "nan", "inf"),
    *("true", "false", "null", '""', '"X"', '"{}"', r'"\u0000"', r'"\ud800"', '"語"', f'"{"long " * 90}"'),
    *("[]", "[[]]", "[0]", '[""]', "[1,2]", "[0,0,0,0,0,0,0,0,0]", "{}", '{"a":1}', "{a=1}", "1979-05-27"),
]
ODD_TEXT = [*"\"'\n\r\t\0 =:#,.[]{}@?/\\X\u0661\ufeff\u2028", "[[", '"""', ""]
_VALUE = re.compile(r'"[^"\n]*"|\[[^\[\]\n]*\]|-?[0-9.]+|true|false|null')
_NUMBER, _WORD = re.compile("[0-9]+"), re.compile("[A-Za-z_]+")


def _replaced(pattern, text, dice, change):
    if not (found := list(pattern.finditer(text))):
        return text
    place = dice.choice(found)
    return text[: place.start()] + change(place[0]) + text[place.end() :]


def _odd_value(text, other, dice):
    return _replaced(_VALUE, text, dice, lambda _: dice.choice(ODD_VALUES))


def _near_number(text, other, dice):
    def change(digits):
        number = int(digits[:20])
        return str(dice.choice([0, 1, number + 1, max(0, number - 1), number * 2, number * 10, number // 2]))

    return _replaced(_NUMBER, text, dice, change)


def _borrowed_word(text, other, dice):
    pattern = dice.choice([_WORD, _VALUE])
    return _replaced(pattern, text, dice, lambda own: dice.choice(pattern.findall(other) or [own]))


def _borrowed_line(text, other, dice):
    lines = text.split("\n")
    at = dice.randint(0, len(lines))
    lines[at : at + dice.randint(0, 1)] = dice.sample(other.split("\n"), dice.randint(0, 1))
    return "\n".join(lines)


def _slip(text, other, dice):
    at = dice.randint(0, len(text))
    put = dice.choice(ODD_TEXT) if dice.random() < 0.5 else dice.choice(other or " ")
    return text[:at] + put + text[at + dice.choice([0, 1, 1, 1, 6, 500]) :]


def damaged(text, samples, dice):
    """Parts of the other samples may find their way in."""
    for _ in range(dice.choice([1, 1, 1, 2, 3, 6])):
        way = dice.choice([_odd_value, _near_number, _borrowed_word, _borrowed_line, _slip])
        text = way(text, dice.choice(samples), dice)
    return text


def damaged_bytes(data, dice):
    """Half of the damage falls on the first bytes, where a format has its header."""
    data = bytearray(data)
    for _ in range(dice.choice([1, 1, 2, 3, 8])):
        at = dice.randint(0, min(len(data), dice.choice([100, len(data)])))
        put = dice.choice([b"\0", b"\x7f", b"\xff", b"\xff" * 4, b"\0" * 4, dice.randbytes(1), b""])
        data[at : at + dice.choice([len(put)] * 6 + [1, len(data)])] = put
    return bytes(data)
