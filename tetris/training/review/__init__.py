"""Going through a game, to mark what could have gone better."""
