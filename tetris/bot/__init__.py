"""A player that sees what a person sees, and presses the same buttons."""
