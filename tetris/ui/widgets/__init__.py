"""Menus, tables, charts and the small pieces that they are drawn from."""
