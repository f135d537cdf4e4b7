"""The Tetris Bot Protocol: `server` is our bot for other programs, and `engine` is theirs for us."""
