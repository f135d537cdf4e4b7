"""The particles, flashes and sounds that answer a game's events."""
