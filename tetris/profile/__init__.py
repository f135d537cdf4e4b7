"""What belongs to a player: stored games, settings and progress."""
