"""Theme files, and the background scenery that they describe."""
