"""The text that the player reads for keys, dates and stored games."""
