"""Mode files: their keys, and how they are read, built and written. docs/players/making.md is the manual."""
