"""The habits that cost a player most over their matches, and a drill for each."""
