"""The reader of TETR.IO's .ttr and .ttrm files, which re-runs their key presses by that game's timing."""
