"""wss:// behind nginx, with two servers, configured as in docs/players/together.md. Needs nginx and openssl.

Run: uv run python -m tests.trials.nginx
"""

import os
import re
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.network.sockets import free_port, serving, until
from tests.support import tapped
from tetris import Button
from tetris.network.addresses import Invitation, new_code
from tetris.network.guest.guest import Guest
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Hello
from tetris.network.sockets.client import SocketLink
from tetris.play.controllers import WanderingController


def configuration(folder, port, servers):
    page = (Path(__file__).parents[2] / "docs" / "players" / "together.md").read_text("utf-8")
    text = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
    for written, here in (
        ("443", f"127.0.0.1:{port}"),
        ("/etc/ssl/tetris", folder),
        (":7654", f":{servers[0].port}"),
        (":7655", f":{servers[1].port}"),
    ):
        text = text.replace(written, str(here), 2 if "/" in written else 1)
    return f"daemon off; pid {folder}/pid; events {{}} http {{ {text} }}"


def visit(way):
    def seat(level):
        controller = WanderingController(0)
        controller.poll = lambda: tapped(Button.HARD_DROP) * (level.tick % (3 + 4 * guest.member) == 0)
        return controller

    guest = Guest(SocketLink([way]), Hello("Guest", creates=True), lambda *begun: LiveMatch(*begun, seat))
    until(lambda: guest.lobby or guest.disconnect_reason, guest.update)
    return guest


def is_listening(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))


def main():
    os.environ["TETRIS_BIND"] = "127.0.0.1"
    with ExitStack() as stack:
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        servers = [stack.enter_context(serving()) for _ in range(2)]
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=trial -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            ["openssl", *request.split(), "-keyout", "key.pem", "-out", "cert.pem"],
            cwd=folder,
            capture_output=True,
            check=True,
        )
        (folder / "nginx.conf").write_text(configuration(folder, port, servers))
        nginx = stack.enter_context(subprocess.Popen(["nginx", "-c", folder / "nginx.conf", "-e", "stderr"]))
        stack.callback(nginx.terminate)
        until(lambda: is_listening(port))
        ways = [Invitation(f"wss://127.0.0.1:{port}", new_code()) for _ in range(12)]
        print("with an unknown certificate:", visit(ways[0]).disconnect_reason)
        os.environ["SSL_CERT_FILE"] = str(folder / "cert.pem")
        guests = [visit(way) for way in ways for _ in range(2)]
        for guest in guests:
            guest.set_ready()
        until(
            lambda: all(guest.ended or guest.disconnect_reason for guest in guests),
            lambda: [guest.update() for guest in guests],
        )
        assert all(guest.match.places == [2, 1] for guest in guests)
        print(f"{len(ways)} matches played; rooms on each server:", [len(server.rooms) for server in servers])


if __name__ == "__main__":
    main()
