"""The panels and overlays that are shown over and beside a game."""
