"""Menus, tables, charts and the small pieces that they are drawn from.

Arcade's own widgets are not used, because these must draw on a `Canvas`, with no window.
"""
