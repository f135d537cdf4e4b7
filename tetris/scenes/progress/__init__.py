"""The Progress scene and its pages."""
