"""Turns MIDI files and recordings into WAV files that loop."""
