"""`Canvas` on Arcade, and pictures made without a window."""
