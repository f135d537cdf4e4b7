"""What the player has done, and what there is to aim at."""
