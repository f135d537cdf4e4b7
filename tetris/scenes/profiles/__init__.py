"""Choosing who is playing, and creating, changing and deleting profiles."""
