"""The settings, and the parts of their pages."""
