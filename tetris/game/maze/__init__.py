"""A chase through walls built of tetrominoes. Here y counts down from the top, as on the canvas."""
