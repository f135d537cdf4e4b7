"""The scenes of the game. They draw on a `Canvas` and take plain input, so they run without a window."""
