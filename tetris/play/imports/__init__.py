"""Readers for the replays of other games, and their conversion into replays of ours."""
