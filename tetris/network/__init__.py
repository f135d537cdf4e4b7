"""Network play in rooms. Only `sockets/` touches the network; the rest is passed messages and the time."""
