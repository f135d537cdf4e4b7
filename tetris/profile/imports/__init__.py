"""The games that were played elsewhere. They are stored apart from our own, so they count towards nothing."""
