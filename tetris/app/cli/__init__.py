"""The `tetris` command line: `main.py` parses it, and the other files carry out its commands."""
