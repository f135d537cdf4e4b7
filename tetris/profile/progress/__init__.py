"""What the stored games say of the player. Nothing here is stored itself."""
