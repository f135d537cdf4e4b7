"""Mechanics: the optional behaviours that a mode attaches to its level, each with its own state."""
