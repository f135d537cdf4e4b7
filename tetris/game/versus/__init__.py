"""Matches of two to eight players."""
