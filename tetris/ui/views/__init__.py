"""How each kind of game is laid out on the stage."""
