"""Practice, and its tools."""
