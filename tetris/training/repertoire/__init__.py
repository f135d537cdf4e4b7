"""The opener drills, and what a repertoire of openers covers."""
