"""The list of stored games, and the viewer."""
