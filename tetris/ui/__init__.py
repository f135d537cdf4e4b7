"""What scenes are built from: the theme, menus, the views of each game, and effects."""
