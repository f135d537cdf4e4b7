"""The title screen, and the scenes that only it leads to."""
