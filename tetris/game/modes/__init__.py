"""The modes, and how a game is set up from one."""
