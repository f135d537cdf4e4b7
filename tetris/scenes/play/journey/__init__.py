"""The Journey: its map, and the scenes before and after a stage."""
