"""The parts that scenes are built from: widgets, game views, effects, themes, languages and music."""
