"""The editor for custom modes."""
