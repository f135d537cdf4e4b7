"""The window, drawing, devices and sound: the only code that imports Arcade or pyglet."""
