"""A player's puzzle results, their stock of puzzles, and the games that puzzles are made from."""
