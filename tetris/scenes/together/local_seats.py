"""The people who play in a room from this computer."""

from collections.abc import Sequence
from dataclasses import replace

from tetris.engine.input import KeyDown
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Begin, Person, Seats
from tetris.profile.games.recording import Recording
from tetris.profile.profiles import Profile, share_game
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.keys import Keys
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.services.pad_watcher import PadWatcher


class LocalSeats:
    """This class gives each person at this computer a controller in a match, and the replay after it."""

    def __init__(self, keys: Keys, profile: Profile) -> None:
        self._keys, self._profile = keys, profile
        self.people: list[LocalPlayer] = []
        """While this is empty, the current profile plays alone, with any device."""
        self._controllers: list[KeyController] = []
        self._sharers: dict[LiveMatch, list[Profile]] = {}
        self._pads = PadWatcher(keys)

    def seat(self, people: Sequence[LocalPlayer]) -> Seats:
        """Let these people play, and return the message that tells the room."""
        is_alone = [each.profile for each in people] == [self._profile]
        # They are copied, since the lobby may change them later without telling the room.
        self.people = [] if is_alone else [replace(each) for each in people]
        return Seats([Person(each.name_in(at), each.color) for at, each in enumerate(people)])

    def follow_pads(self) -> list[str]:
        """Give a returning gamepad its seat, and return a notice for each that has gone or come back."""
        gone, arrived, _ = self._pads.update(self.people)
        notices = []
        if gone and not self.people:
            notices.append(tr("{name}’s gamepad is unplugged", name=self._profile.name))
        for at, person in enumerate(self.people):
            if person.device and person.device.pad in gone:
                notices.append(tr("{name}’s gamepad is unplugged", name=person.name_in(at)))
            elif person.device and person.device.pad in arrived:
                notices.append(tr("{name}’s gamepad is back", name=person.name_in(at)))
        return notices

    def open_match(self, begin: Begin, member: int) -> LiveMatch:
        """Start a match, which is recorded in the current profile. Raises ValueError."""
        people = self.people
        profiles = [each.profile for each in people] or [self._profile]
        if sum(card.owner == member for card in begin.players) > len(profiles):
            raise ValueError("this computer has no player for one of its seats")
        match = LiveMatch(
            begin,
            member,
            lambda level, index: self._controller(level, index, people),
            self._profile.archive.begin,
            profiles.index(self._profile) if self._profile in profiles else None,
        )
        self._sharers[match] = profiles
        return match

    def _controller(self, level: BattleLevel, index: int, people: Sequence[LocalPlayer]) -> KeyController:
        keys, earlier = self._keys, self._controllers[:index]

        def is_taken(event: KeyDown) -> bool:
            return keys.is_system_key(event) or any(each.button_for(event) for each in earlier)

        if people:
            controller = people[index].controller(keys, level.buttons, is_taken=is_taken)
        else:
            settings = self._profile.settings
            controller = KeyController(
                keys, level.buttons, lambda: settings["handling"], {}, is_taken=is_taken
            )
        controller.press_held_keys()
        self._controllers = [*earlier, controller]
        return controller

    def keep(self, match: LiveMatch) -> Replay | None:
        """Finish the match's replay, and share it with each profile that played. An empty one is not kept."""
        profiles = self._sharers.pop(match)
        recording, battle = match.recorder.transcript, match.recorder.battle
        if not isinstance(recording, Recording) or not battle.tick:
            return None
        self._profile.archive.finish(recording, battle)
        for seat, profile in zip(match.seats, profiles, strict=False):
            share_game(recording.replay, seat, profile)
        return recording.replay
