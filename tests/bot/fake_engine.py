"""An engine that behaves as its first argument says. It notes its process, its child's and what it hears."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

manner, notes = sys.argv[1], Path(sys.argv[2])
quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"], **quiet)


def note(*words):
    with notes.open("a") as file:
        print(*words, file=file)


def say(**message):
    print(json.dumps(message), flush=True)


def suggest(piece, **place):
    location = {"type": piece, "orientation": "north", "x": 4, "y": 0} | place
    say(type="suggestion", moves=[{"location": location, "spin": "none"}])


def flood(text):
    while True:
        sys.stdout.write(text)


ANSWERS = {
    "drops": suggest,
    "gives up": lambda piece: say(type="suggestion", moves=[]),
    "crashes": lambda piece: sys.exit("out of ideas"),
    "hangs": lambda piece: time.sleep(120),
    "floods": lambda piece: flood('{"type": "noise"}\n'),
    "never ends a line": lambda piece: flood("x" * 1000),
    "floats": lambda piece: suggest(piece, y=9),
    "leaves the well": lambda piece: suggest(piece, x=-7),
    "invents a piece": lambda piece: suggest("Q"),
    "babbles": lambda piece: say(type="suggestion", moves="left"),
}

note("processes", os.getpid(), child.pid)
print("Welcome!")
say(type="info", name="Fake")
for line in sys.stdin:
    message = json.loads(line)
    note(message["type"], line.strip())
    if message["type"] == "rules":
        say(type="error", reason="unsupported_rules") if manner == "refuses" else say(type="ready")
    elif message["type"] == "start":
        in_play = message["queue"][0]
    elif message["type"] == "suggest":
        ANSWERS[manner](in_play)
