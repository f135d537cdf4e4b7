"""The server, the client and discovery. They are imported only when someone hosts, serves or joins."""
