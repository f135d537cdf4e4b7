"""Starts games: new ones, restarts, saved games, and games that take over from a replay."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tetris.app.journey_guide import JourneyGuide
from tetris.engine.commands import Pause
from tetris.engine.errors import GameError
from tetris.engine.text.words import filled, tr
from tetris.game.formats.replay import RULES_VERSION, Press, Replay
from tetris.game.modes.catalog import MODES
from tetris.game.modes.daily import Daily
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Layout
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.party import party_games
from tetris.game.modes.setup import Setup, fresh_seed
from tetris.game.modes.versus import BOT_PACE, opponent_options
from tetris.play.header import amount_played, day_of, header_for
from tetris.play.playback import Playback
from tetris.play.rival import Rival
from tetris.play.session import Session
from tetris.profile.games.record import Record, Table
from tetris.profile.games.recording import Recording
from tetris.profile.profiles import Profiles
from tetris.profile.progress.ladder import next_bot_to_offer
from tetris.profile.progress.next_step import is_struggling, stacking_step
from tetris.scenes.common.loading import LoadingScene
from tetris.scenes.play.local_battle import LocalBattleScene
from tetris.scenes.play.play import PlayContext, PlayScene
from tetris.scenes.play.practice.practice import PracticeScene
from tetris.scenes.play.results.results import ResultsScene
from tetris.scenes.play.seats import SeatControllers
from tetris.scenes.play.today import copy_result
from tetris.scenes.services.host import Host
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.services.shell import Shell
from tetris.ui.hud.race import RacePanel

People = Mapping[int, LocalPlayer]
"""These are the people who joined in a lobby, by their seats."""
Restart = Callable[[], PlayScene]
"""This builds the scene that a restart leads to."""


class Launcher:
    """The launcher builds the scene for a game, starts its recording, and shows its results."""

    def __init__(self, shell: Shell, host: Host, profiles: Profiles) -> None:
        self._profiles, profile = profiles, profiles.current
        settings, archive, log = profile.settings, profile.archive, profile.training
        self._shell, self._scenes, self._host = shell, shell.scenes, host
        self._settings, self._archive, self._log = settings, archive, log
        self.journey = JourneyGuide(shell, host, settings, archive, log, self.fresh)

    # New games

    def fresh(self, setup: Setup) -> PlayScene:
        header = header_for(setup, rankable=True)
        return self._add_race_against_best(self._begin(setup, header, partial(self._with_new_seed, setup)))

    def with_chosen_seed(self, setup: Setup, restart: Restart | None = None) -> PlayScene:
        """Start an unranked game, because a known sequence of pieces can be memorized."""
        header = header_for(setup, rankable=False) | {"chosen_seed": True}
        return self._begin(setup, header, restart or partial(self._with_same_seed, setup))

    def daily(self, daily: Daily) -> PlayScene:
        """Start the daily game. Only the first try counts."""
        setup, restart = daily.set_up(self._settings.options_for(daily.mode)), partial(self.daily, daily)
        if recording := self._archive.begin_first_try(daily.day, header_for(setup, rankable=True)):
            return self._play_scene(setup, setup.start(), recording, restart)
        return self.with_chosen_seed(setup, restart)

    def together(self, setup: Setup, people: People) -> PlayScene:
        """Start a lobby's game. Its header names each person's profile, for when it is continued."""
        folders = {
            str(seat): each.profile.paths.folder for seat, each in people.items() if not each.profile.is_guest
        }
        recording = self._archive.begin(header_for(setup, rankable=True) | {"profiles": folders})
        return self._play_scene(
            setup, setup.start(), recording, partial(self._rematch, setup, people), people
        )

    def _rematch(self, setup: Setup, people: People) -> PlayScene:
        """Play again with the same people. A party draws new rounds."""
        setup = replace(self._with_current_rules(setup), seed=fresh_seed())
        if (rounds := len(setup.options.get("games", ()))) > 1:
            games = [game.entry() for game in party_games(setup.seed, rounds)]
            setup = replace(setup, options={**setup.options, "games": games})
        return self.together(setup, people)

    def _people_in(self, playback: Playback) -> People:
        """Return the people of a lobby's game, who have yet to claim their seats. Other games have none."""
        setup, folders = playback.setup, playback.replay.header.get("profiles")
        if not isinstance(folders, dict):
            return {}
        people = {}
        for at, seat in enumerate(setup.seats):
            if seat.bot is None:
                found = (each for each in self._profiles.all if each.paths.folder == folders.get(str(at)))
                profile = next(found, None) or self._profiles.guest()
                people[at] = LocalPlayer(profile=profile, color=at if seat.color is None else seat.color)
        return people

    def challenge(self, strength: int) -> PlayScene:
        versus = MODES["versus"]
        return self.fresh(
            Setup.checked(
                versus,
                options={
                    **self._settings.options_for(versus),
                    **opponent_options(strength),
                    BOT_PACE.name: 0,
                },
            )
        )

    def _against_best(self, setup: Setup) -> PlayScene:
        if self._settings["race"]["best"] == "off":
            self._settings.set("race", "best", "well")
            self._shell.notices.flash(
                tr("From now on you race your best, in every mode. Settings → Game turns that off.")
            )
        return self._with_new_seed(setup)

    def against(self, replay: Replay) -> PlayScene:
        """Start a race against a replay, with the same pieces."""
        rival = Rival(replay)
        scene = self.with_chosen_seed(self._with_current_rules(rival.setup), partial(self.against, replay))
        name = replay.closing.name if replay.closing else ""
        scene.race = RacePanel(rival, name or tr("the replay"), self._settings["race"]["best"] != "lead")
        return scene

    def _with_same_seed(self, setup: Setup) -> PlayScene:
        return self.with_chosen_seed(self._with_current_rules(setup))

    def _with_new_seed(self, setup: Setup) -> PlayScene:
        return self.fresh(replace(self._with_current_rules(setup), seed=fresh_seed()))

    def _with_current_rules(self, setup: Setup) -> Setup:
        """Return the setup with the current rules and the player's current handling settings."""
        options = {**setup.options, **self._settings.handling_for(setup.mode)}
        return replace(setup, options=options, rules_version=RULES_VERSION)

    def _begin(self, setup: Setup, header: dict[str, Any], restart: Restart) -> PlayScene:
        return self._play_scene(setup, setup.start(), self._archive.begin(header), restart)

    def _add_race_against_best(self, scene: PlayScene) -> PlayScene:
        setup, shown = scene.session.setup, self._settings["race"]["best"]
        best = self._archive.records.best(Table.of(setup.mode, setup.options))
        if best and best.kept and shown != "off":
            try:
                scene.race = RacePanel(Rival(self._archive.replay_of(best)), tr("your best"), shown == "well")
            except GameError as error:
                self._shell.notices.add(tr("Your best cannot be raced: {reason}", reason=error))
        return scene

    # Games that are under way

    def continue_game(self, path: Path) -> None:
        """Run a suspended game up to where it stopped, and offer it paused."""
        self._scenes.push(LoadingScene(self._shell, tr("Catching up"), self._catch_up(path)))

    def _catch_up(self, path: Path) -> Iterator[float]:
        recording = self._archive.resume(path)
        playback = None
        try:
            playback = Playback(recording.replay, thorough=False)
            yield from playback.prepare()
        except GeneratorExit:  # The player gave up waiting.
            self._archive.suspend(recording)
            raise
        except GameError as error:
            self._archive.suspend(recording)
            self._archive.mark_as_damaged(path)
            if not playback or not playback.last_verified_tick:
                raise GameError(filled("{}: {}", path.name, error)) from None
            self._shell.notices.add(
                tr(
                    "{name}: {error}. You can go on from shortly before, unranked.",
                    name=path.name,
                    error=error,
                )
            )
            playback.seek(playback.last_verified_tick)
            scene = self._taken_over(playback)
        else:
            people = self._people_in(playback)
            scene = self._resume_from(playback, recording, self._restart_for(playback, people), people)
            scene = self._add_race_against_best(scene) if recording.header.get("rankable") else scene
        self._scenes.replace(scene)
        scene.pause()

    def _restart_for(self, playback: Playback, people: People) -> Restart:
        header, setup = playback.replay.header, playback.setup
        if people:
            return partial(self._rematch, setup, people)
        if day := day_of(header, setup):
            return partial(self.daily, Daily(day))
        if header.get("chosen_seed"):
            return partial(self._with_same_seed, setup)
        return partial(self._with_new_seed, setup)

    def play_on_from(self, playback: Playback) -> None:
        self._scenes.push(self._taken_over(playback))

    def _taken_over(self, playback: Playback, people: People | None = None) -> PlayScene:
        """Start a new game from the playback's position. A restart returns to the same moment."""
        header = {
            key: value for key, value in playback.replay.header.items() if key not in ("day", "chosen_seed")
        }
        header |= {"rankable": False, "retried_after": list(amount_played(playback.game))}
        recording = self._archive.begin(header, playback.lines_so_far())
        people = people or self._people_in(playback)
        return self._resume_from(playback, recording, partial(self._taken_over, playback, people), people)

    def _resume_from(
        self, playback: Playback, recording: Recording, restart: Restart, people: People
    ) -> PlayScene:
        scene = self._play_scene(playback.setup, playback.game.copy(), recording, restart, people)
        still_down = sorted(playback.held, key=str)
        scene.session.perform(Pause(player=player) for player in sorted({player for player, _ in still_down}))
        scene.session.perform(Press(False, player, button) for player, button in still_down)
        return scene

    def _play_scene(
        self, setup: Setup, game: Game, recording: Recording, restart: Restart, people: People | None = None
    ) -> PlayScene:
        seats = SeatControllers(self._shell, self._settings, setup, game, people)
        session = Session(setup, game, seats.controllers, recording)
        context = PlayContext(session, seats, recording, partial(self._restart, restart), self._results)
        if setup.mode.layout is Layout.WELL_WITH_TOOLS:
            return PracticeScene(self._shell, self._archive, self._settings, context, self._host)
        scene_class = LocalBattleScene if setup.mode.layout is Layout.BATTLE else PlayScene
        return scene_class(self._shell, self._archive, self._settings, context)

    def _restart(self, restart: Restart, earlier: PlayScene) -> None:
        if not earlier.recording.lines:  # Nothing was played, so release any claim to the daily first try.
            self._archive.suspend(earlier.recording)
        scene = restart()
        scene.carry_over(earlier)
        self._scenes.replace(scene)

    # Games that are over

    def _results(self, played: PlayScene) -> None:
        """Store a finished game, and show what follows it. Every game that ends on screen passes here."""
        record = self._archive.finish(played.recording, played.game)
        self._scenes.replace(
            self.journey.results(played, record, partial(self._usual_results, played, record))
        )

    def _usual_results(self, played: PlayScene, record: Record) -> ResultsScene:
        scenes = self._scenes
        links: dict[str, Callable[[], None]] = {}
        if played.seats.joined:  # Every suggestion is for one player.
            return ResultsScene(self._shell, self._archive, played, links)
        if record.day:
            links[tr("Copy the result")] = partial(
                copy_result, self._shell, self._host, self._archive, record.day
            )
        elif strength := next_bot_to_offer(self._archive.records, record):
            label = tr("Next: {opponent}", opponent=OPPONENTS[strength])
            links[label] = lambda: scenes.replace(self.challenge(strength))
        elif played.game.over and not played.game.won and is_struggling(self._archive.records, record):
            step = stacking_step()
            links[step.action] = lambda: self._shell.go.train(step.course(self._log))
        elif not played.race and self._archive.records.best(record.table):
            links[tr("Race your best")] = lambda: scenes.replace(self._against_best(played.session.setup))
        return ResultsScene(self._shell, self._archive, played, links)
