"""The rules, as data and pure functions."""
