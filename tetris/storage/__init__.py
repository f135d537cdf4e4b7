"""The player's own data: keys, settings, scores and replays."""
