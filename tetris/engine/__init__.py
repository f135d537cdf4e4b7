"""What any game here stands on: components, scenes, drawing, input, time and chance."""
