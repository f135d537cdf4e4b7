"""Keys as places, whatever the layout and the modifiers."""
