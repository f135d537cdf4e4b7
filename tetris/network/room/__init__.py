"""The side that decides. It has no sockets, and no clock of its own."""
