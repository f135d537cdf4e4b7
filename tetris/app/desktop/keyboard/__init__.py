"""Names each key by its physical place, whatever the layout and the modifiers."""
