"""Choosing a computer opponent."""
