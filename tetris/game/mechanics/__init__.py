"""Behaviour that a mode attaches to its level. Each has its own state."""
