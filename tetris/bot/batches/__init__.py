"""The search again, on thousands of boards at once. Only this package of the bot loads numpy."""
