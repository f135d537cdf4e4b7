"""The Tetris Bot Protocol. `server` offers our bot to other programs, and `engine` runs their bots."""
