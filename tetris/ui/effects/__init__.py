"""The particles, flashes and sounds that a game's events set off."""
