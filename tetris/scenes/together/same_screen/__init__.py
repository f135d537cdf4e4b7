"""The lobby in which people at one screen take seats and choose a game."""
