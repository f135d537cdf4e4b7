"""Text: translatable phrases, numbers, and the files that people type."""
