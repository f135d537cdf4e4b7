"""A search that scores thousands of boards at once. It is the only part of the bot that loads numpy."""
