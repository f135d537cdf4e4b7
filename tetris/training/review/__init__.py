"""Review a game, and mark what could have gone better."""
