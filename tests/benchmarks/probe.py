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


def time_keys():
    from tetris.frontend.view import WindowView

    pressed, handle = [], WindowView.on_key_press
    WindowView.on_key_press = lambda *arguments: (pressed.append(time.perf_counter()), handle(*arguments))[1]
    watch_flips(lambda now: pressed and print(now - pressed.pop(), flush=True))


def use_arcades_loop():
    import arcade

    from tetris.frontend.loop import FrameLoop

    def keep_default(loop, window, app, each_frame):
        loop.send, loop.run = lambda event, age=0: app.handle(event), arcade.run
        window.push_handlers(on_update=app.update)

    FrameLoop.__init__ = keep_default


def let_the_bot_play_both_sides():
    from tetris.modes.mode import Seat
    from tetris.modes.versus import MatchMode

    MatchMode.seats = lambda mode, options: (Seat("Bot 8", bot=8), Seat("Bot 10", bot=10))
    watch_flips(lambda now: print(now))


def battle_seven_bots():
    """The player soon tops out, and watches. Each line is a flip's time, and the bots' pace and lateness."""
    from tetris.app.app import App
    from tetris.network.messages import Ready

    update, figures = App.update, [0, 0]

    def update_in_a_battle(app, seconds):
        update(app, seconds)
        scene = app.scenes.top
        if hasattr(scene, "match"):
            levels = scene.match.levels[1:]
            figures[0] = (
                60 * sum(each.tally.pieces for each in levels) / max(1, sum(each.tick for each in levels))
            )
            figures[1] = max((sum(pilot.overtime) for pilot in app.bots._pilots), default=0)
        elif hasattr(scene, "guest"):
            if len(scene.guest.lobby.members) == 8 and not scene.guest.card.ready:
                scene.guest.send(Ready(True))
        else:
            app.flow.rooms.against_bots()

    App.update = update_in_a_battle
    watch_flips(lambda now: print(now, *figures, flush=True))


def main(role, *arguments):
    if role == "empty":
        import arcade

        announce_first_frame()
        window = arcade.Window(1280, 720, antialiasing=False)
        window.push_handlers(on_draw=window.clear)
        arcade.run()
        return
    from tetris.cli import main as tetris
    from tetris.frontend.graphics import starting_graphics

    with starting_graphics():
        if role == "default-loop":
            use_arcades_loop()
        roles = {
            "start": announce_first_frame,
            "bots": let_the_bot_play_both_sides,
            "battle": battle_seven_bots,
        }
        roles.get(role, time_keys)()
    tetris(arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
