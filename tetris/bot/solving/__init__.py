"""Exact solvers for perfect clears, and for building a drawing such as an opener."""
