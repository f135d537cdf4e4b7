"""The parts of a falling-block game. Each owns its `update` and its `draw`."""
