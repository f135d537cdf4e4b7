"""The texts that tell a player why they are out of a room or a round, and what to do about it."""

from tetris.engine.text.words import tr, tr_as

_DISCONNECT_TEXTS = {
    # From the room
    "older": tr("The room has a newer version of the game. Update yours to join it."),
    "newer": tr("The room has an older version of the game. Its host or server needs an update."),
    "code": tr("There is no room with that code. Check the invitation, or ask for a new one."),
    "absent": tr("There is no room with that code. Check the invitation, or ask for a new one."),
    "greedy": tr("Too many rooms are open from your address. Close one, and try again."),
    "full": tr("The room is full."),
    "busy": tr("Too many are trying to get in. Try again in a minute."),
    "declined": tr("The host did not let you in."),
    "removed": tr("The host has removed you from the room."),
    "closed": tr("The host has left, so the room is closed."),
    "stopped": tr("The server has been stopped."),
    "expired": tr(
        "You were out of touch for over 15 seconds, or the server was restarted, so your seat is gone."
    ),
    "replaced": tr("Your seat was taken over from another window."),
    "slow": tr("Your connection could not keep up with the room."),
    "flood": tr("The room put you out, for sending too much."),
    "nonsense": tr("The room put you out, for a message that it could not read."),
    # From this side
    "lost": tr("The room has not answered for over 15 seconds. It has closed, or your network is down."),
    "silent": tr("No answer came. The machine may be off, or a firewall may be blocking the game's port."),
    "shut": tr(
        "Nothing is listening there. The room has closed, the port is wrong, or a firewall turned you away."
    ),
    "unknown": tr("No machine has that name. Check the address, and your connection."),
    "unreachable": tr("That address cannot be reached from this network."),
    "certificate": tr("The server's certificate is not trusted, so nothing was sent to it."),
    "foreign": tr("Something answered, but it is not a server of this game."),
    "confined": tr("TETRIS_BIND keeps this game to its own machine."),
    "dropped": tr("The connection was closed before you were let in."),
    "senseless": tr("The room sent something that makes no sense, so you have left it."),
}
_RETIREMENT_TEXTS = {
    "left": tr_as("has gone", "Left"),
    "diverged": tr("Out of step"),
    "garbage": tr("Refused garbage"),
    "ahead": tr("Ran too fast"),
    "behind": tr("Fell behind"),
    "flood": tr("Sent too much"),
}


def disconnect_text(why: str) -> str:
    return _DISCONNECT_TEXTS.get(why, _DISCONNECT_TEXTS["senseless"])


def retirement_text(why: str) -> str:
    return _RETIREMENT_TEXTS.get(why, _RETIREMENT_TEXTS["left"])
