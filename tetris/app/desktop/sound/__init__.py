"""Effects and music on pyglet's players."""
