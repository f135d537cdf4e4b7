"""The player's games, scores, medals and statistics."""
