"""Rooms. Only `sockets/` touches the network; the rest is plain code, given the time."""
