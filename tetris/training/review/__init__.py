"""Review a game: judge each move with the engine, and say what decided each round."""
