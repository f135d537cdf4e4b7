"""Find puzzles in games, prove that they are fair, rate them, and explain a miss."""
