"""Games that were played elsewhere. They have no timing of their own, and only follow a script."""
