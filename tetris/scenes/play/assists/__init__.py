"""The parts that help a player during a game."""
