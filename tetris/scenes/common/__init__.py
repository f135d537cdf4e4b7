"""The base classes of the other scenes, and the scenes that several of them open."""
