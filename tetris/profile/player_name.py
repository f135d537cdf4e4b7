"""The name under which the player appears in a battle."""

from tetris.game.formats.replay import NAMELESS, clean_name
from tetris.profile.games.archive import Archive
from tetris.profile.settings.settings import Settings


def player_name(settings: Settings, archive: Archive) -> str:
    return clean_name(settings["rooms"]["name"]) or archive.signature or NAMELESS
