"""Playing a game: the play scene, its pause and its results."""
