"""Short games that teach one thing: lessons, puzzles and drills."""
