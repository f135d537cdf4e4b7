"""Readers and writers of the game's text formats: replays, fumen, boards and shape files."""
