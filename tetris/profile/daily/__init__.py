"""What one player needs to train today, and how far they have come with it."""
