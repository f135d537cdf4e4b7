"""Colours, and the look of each role."""
