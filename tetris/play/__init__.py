"""A game being played or played again, with no screen."""
