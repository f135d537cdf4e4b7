"""Up to eight players, each in a level of their own."""
