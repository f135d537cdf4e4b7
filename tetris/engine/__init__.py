"""The building blocks of every game here: components, scenes, drawing, input, time and random numbers."""
