"""Readers and writers: text in, plain data out."""
