"""Mode files: their keys, and the code that reads, builds and writes them. docs/modes.md is the manual."""
