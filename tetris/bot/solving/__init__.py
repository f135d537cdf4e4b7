"""Exact answers about placing pieces: perfect clears, and building a drawing such as an opener."""
