"""The analysis board, on which other moves are tried in a recorded game."""
