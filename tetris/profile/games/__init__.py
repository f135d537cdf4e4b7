"""The replays folder, and the index of scores over it."""
