"""Play, record or replay a game, with no screen."""
