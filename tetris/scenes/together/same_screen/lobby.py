"""Who sits where at one screen."""

from dataclasses import dataclass

from tetris.game.modes.opponents import Opponent
from tetris.game.modes.roster import COLOR, COLOR_NAMES, Player
from tetris.profile.profiles import Profile, Profiles
from tetris.scenes.services.bots import Bots
from tetris.scenes.services.local_player import (
    LEFT_HALF,
    RIGHT_HALF,
    Device,
    LocalPlayer,
    Participant,
    share_keyboard,
)

MOST_SEATS = 4
_FIRST_BOT = 2


@dataclass(eq=False, kw_only=True)
class LocalBot(Participant):
    """A local bot fills a seat with one of the named opponents."""

    opponent: Opponent


class LocalLobby:
    """A local lobby holds the line-up, which is kept until the program ends or another profile takes over."""

    fewest_seats = 2
    sets_up_match = True
    """This says whether bots, teams and handicaps are chosen here."""

    def __init__(self, profiles: Profiles, bots: Bots) -> None:
        self.profiles, self._bots = profiles, bots
        self.seats: list[Participant] = []
        self._departed: dict[Device | None, LocalPlayer] = {}
        self._created: list[Profile] = []

    @property
    def people(self) -> dict[int, LocalPlayer]:
        return {seat: each for seat, each in enumerate(self.seats) if isinstance(each, LocalPlayer)}

    @property
    def has_room(self) -> bool:
        return len(self.seats) < MOST_SEATS

    def holder_of(self, device: Device | None) -> LocalPlayer | None:
        return next((person for person in self.people.values() if person.device == device), None)

    def free_profiles(self, person: Participant | None = None) -> list[Profile]:
        """Return the profiles that nobody else is using."""
        taken = [other.profile for other in self.people.values() if other is not person]
        return [profile for profile in self.profiles.all if profile not in taken]

    def free_colors(self, participant: Participant | None = None) -> list[int]:
        taken = [other.color for other in self.seats if other is not participant]
        return [color for color in COLOR.choices if color not in taken]

    def _spare_color(self) -> int:
        """Return a free colour, and if possible one that nobody who has left would want back."""
        return min(self.free_colors(), key=[each.color for each in self._departed.values()].count)

    def join(self, device: Device) -> LocalPlayer | None:
        """Seat a person, in a bot's place if need be. Return None if four people are seated already."""
        bots = [each for each in self.seats if isinstance(each, LocalBot)]
        if not self.has_room:
            if not bots:
                return None
            self.seats.remove(bots[-1])
        person, free = self._departed.pop(device, None), self.free_profiles()
        if person and not person.profile.is_guest and person.profile not in free:
            person.profile = self.profiles.guest()
        if not person:
            profile = self.profiles.current if self.profiles.current in free else self.profiles.guest()
            person = LocalPlayer(profile=profile, device=device, color=profile.color)
            if profile.is_guest:
                person.color = self._spare_color()
        if person.color not in self.free_colors():
            person.color = self._spare_color()
        # The left half of the keyboard gets a well to the left of the right half's.
        neighbour = self.holder_of(RIGHT_HALF) if device == LEFT_HALF else None
        self.seats.insert(self.seats.index(neighbour) if neighbour else len(self.seats), person)
        share_keyboard(self.people.values())
        return person

    def add_bot(self) -> LocalBot:
        """Seat a bot that is one step stronger than the last, so that each has its own face."""
        taken = [each.opponent for each in self.seats if isinstance(each, LocalBot)]
        strength = next(each for each in range(_FIRST_BOT, _FIRST_BOT + MOST_SEATS) if each not in taken)
        self.seats.append(bot := LocalBot(opponent=strength, color=self._spare_color()))
        return bot

    def remove(self, participant: Participant) -> None:
        self.seats.remove(participant)
        if isinstance(participant, LocalPlayer):
            self._departed[participant.device] = participant
            share_keyboard(self.people.values())

    def choose_profile(self, person: LocalPlayer, profile: Profile) -> None:
        person.profile = profile
        if not profile.is_guest and profile.color in self.free_colors(person):
            person.color = profile.color

    def create_profile(self, person: LocalPlayer, name: str) -> None:
        person.profile = self.profiles.create(name)
        self._created.append(person.profile)
        self.choose_color(person, person.color)

    def choose_color(self, participant: Participant, color: int) -> None:
        """A profile that was created in this lobby keeps the colour. An older one only borrows it."""
        participant.color = color
        if isinstance(participant, LocalPlayer) and participant.profile in self._created:
            self.profiles.recolor(participant.profile, color)

    def forget_deleted_profiles(self) -> None:
        for person in self.people.values():
            if not person.profile.is_guest and person.profile not in self.profiles.all:
                person.profile = self.profiles.guest()

    def _name_of(self, person: LocalPlayer, seat: int) -> str:
        return COLOR_NAMES[person.color] if person.is_nameless else person.profile.name

    def roster(self) -> list[Player]:
        players: list[Player] = []
        for seat, each in enumerate(self.seats):
            if isinstance(each, LocalPlayer):
                players.append(each.as_player(self._name_of(each, seat))._replace(here=True))
            elif isinstance(each, LocalBot):
                name = self._bots.name_of(each.opponent)
                alike = sum(player.bot == each.opponent for player in players)
                player = each.as_player(f"{name} {alike + 1}" if alike else name)
                players.append(player._replace(bot=each.opponent))
        return players


class RoomLobby(LocalLobby):
    """A room lobby lists the people who play in a room from this computer. The room decides the rest."""

    fewest_seats, sets_up_match = 1, False

    def _name_of(self, person: LocalPlayer, seat: int) -> str:
        """The room may change a colour, so a person without a name goes by a number."""
        return person.name_in(seat)
