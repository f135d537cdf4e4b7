"""A process for `window.py` to measure: the real command or an empty window, with its flips timed.

It imports as little as it can before either starts, since start-up is one of the things measured.
"""

import sys
import time


def watch_flips(on_flip):
    import arcade

    flip = arcade.Window.flip

    def timed_flip(window):
        flip(window)
        window.ctx.finish()
        on_flip(time.perf_counter())

    arcade.Window.flip = timed_flip


def announce_first_frame():
    frames = []
    watch_flips(lambda now: frames or (frames.append(now), print("frame", flush=True)))


def when_arcade_is_imported(then):
    from tetris.app.desktop.systems import SYSTEM

    def patch_pyglet():
        del SYSTEM.patch_pyglet
        SYSTEM.patch_pyglet()
        then()

    SYSTEM.patch_pyglet = patch_pyglet


def time_first_key(code, delay):
    """Presses this X11 key code `delay` seconds after the first frame, and prints the wait for its frame."""
    import threading

    import arcade
    import pyglet

    due, handled = [], []

    def press():
        window = arcade.get_window()
        window.push_handlers(on_key_press=lambda *_: handled.append(True))
        pyglet.app.platform_event_loop.post_event(window, "on_key_press", pyglet.window.key.user_key(code), 0)

    def on_flip(now):
        if not due:
            due.append(now + delay)
            threading.Timer(delay, press).start()
        elif handled:
            print(now - due[0], flush=True)

    watch_flips(on_flip)


def time_keys():
    from tetris.app.desktop.view import WindowView

    pressed, handle = [], WindowView.on_key_press
    WindowView.on_key_press = lambda *arguments: (pressed.append(time.perf_counter()), handle(*arguments))[1]
    watch_flips(lambda now: pressed and print(now - pressed.pop(), flush=True))


def use_arcades_loop():
    import arcade

    from tetris.app.desktop.loop import FrameLoop

    def keep_default(loop, window, app, each_frame):
        loop.send, loop.run = lambda event, age=0: app.handle(event), arcade.run
        window.push_handlers(on_update=app.update)

    FrameLoop.__init__ = keep_default


def watch_scenes(look):
    """Calls `look` with the app and its top scene, after each update."""
    from tetris.app.app import App

    update = App.update
    App.update = lambda app, seconds: (update(app, seconds), look(app, app.scenes.top))[0]


def name_scenes():
    watch_scenes(lambda app, scene: print(type(scene).__name__, flush=True))


def pace_of(levels):
    return 60 * sum(each.tally.pieces for each in levels) / max(1, sum(each.tick for each in levels))


def let_the_bot_play_both_sides():
    """Each line is a flip's time, and the bots' pace."""
    from tetris.game.modes.mode import Seat
    from tetris.game.modes.versus import MatchMode

    MatchMode.seats = lambda mode, options: (Seat("Bot 8", bot=8), Seat("Bot 10", bot=10))
    figures = [0]

    def look(app, scene):
        figures[0] = pace_of(scene.session.game.levels) if hasattr(scene, "session") else 0

    watch_scenes(look)
    watch_flips(lambda now: print(now, *figures))


def battle_seven_bots():
    """The player soon tops out, and watches. Each line is a flip's time, and the bots' pace and lateness."""
    figures = [0, 0]

    def look(app, scene):
        if hasattr(scene, "game"):
            figures[0] = pace_of(scene.game.levels[1:])
            figures[1] = max((sum(bot_player.late_ticks) for bot_player in app.bots._bot_players), default=0)
        elif type(scene).__name__ == "VsCpuScene":
            scene.roster.chosen = app.settings["rooms"]["strength"]
            scene.act("select")
        else:
            app.settings.set("cpu", "match", "battle")
            app.settings.set("cpu", "line_up", "alike")
            app.flow.vs_cpu()

    watch_scenes(look)
    watch_flips(lambda now: print(now, *figures, flush=True))


def show_four_wells():
    """Four bots play in two teams, in the layout of four people.

    Each line is a flip's time, the bots' pace, the number of large wells, and the process's CPU time.
    """
    from tetris.game.modes.catalog import BATTLE
    from tetris.game.modes.roster import Player
    from tetris.game.modes.setup import Setup

    players = [Player(f"Bot {n}", bot=7, team=1 + n % 2, attack=50, here=True).entry() for n in range(4)]
    figures = [0, 0]

    def look(app, scene):
        if hasattr(scene, "game"):
            figures[:] = pace_of(scene.game.levels), len(scene.view.well_middles())
        else:
            app.flow.play(Setup.checked(BATTLE, 1, {"players": players, "rounds": 9}))

    watch_scenes(look)
    watch_flips(lambda now: print(now, *figures, time.process_time(), flush=True))


def main(role, *arguments):
    if role == "empty":
        import arcade

        announce_first_frame()
        window = arcade.Window(1280, 720, antialiasing=False)
        window.push_handlers(on_draw=window.clear)
        arcade.run()
        return
    from tetris.app.cli.main import main as tetris
    from tetris.app.desktop.graphics import starting_graphics

    if role == "start":  # Arcade must be imported by the command itself, as it is for a player.
        when_arcade_is_imported(announce_first_frame)
        tetris(arguments)
        return
    if role == "first-key":
        when_arcade_is_imported(lambda: time_first_key(int(arguments[0]), float(arguments[1])))
        tetris([])
        return
    with starting_graphics():
        if role == "default-loop":
            use_arcades_loop()
        roles = {
            "scenes": name_scenes,
            "bots": let_the_bot_play_both_sides,
            "battle": battle_seven_bots,
            "four": show_four_wells,
        }
        roles.get(role, time_keys)()
    tetris(arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
