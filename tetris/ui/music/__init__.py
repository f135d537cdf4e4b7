"""Turning MIDI and WAV files into loops of sound."""
