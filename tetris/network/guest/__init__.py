"""A player's or a spectator's side of a room."""
