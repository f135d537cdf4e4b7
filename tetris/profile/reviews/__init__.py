"""The finished reviews of a player's games."""
