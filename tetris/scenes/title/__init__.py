"""The title screen, the credits, and the dialog about unsaved files."""
