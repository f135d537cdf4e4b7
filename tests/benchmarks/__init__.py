import os

os.environ["TETRIS_BIND"] = "127.0.0.1"
