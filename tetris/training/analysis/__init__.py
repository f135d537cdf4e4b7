"""The positions of an analysis board, and the ways to play from them. Nothing here draws."""
