"""How keys and stored games are put into words."""
