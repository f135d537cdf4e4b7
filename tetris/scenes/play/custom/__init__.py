"""Making a mode on screen."""
