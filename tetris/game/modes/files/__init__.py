"""Modes as text: their keys, and reading, building and writing them. docs/modes.md is the manual."""
