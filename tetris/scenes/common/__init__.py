"""What the other scenes are built on, and those that several of them open."""
