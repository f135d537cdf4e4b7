"""The player's progress. It is all computed from the stored games, and never stored itself."""
