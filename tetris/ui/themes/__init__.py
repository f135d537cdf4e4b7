"""The places in which the game is played: theme files, and the scenery that they describe."""
