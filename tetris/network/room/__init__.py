"""The authoritative side of network play. It has no sockets, and no clock of its own."""
