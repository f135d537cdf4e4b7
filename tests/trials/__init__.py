"""Trials of the real game that need more than the tests do. The scripts in .ci/ run them."""
