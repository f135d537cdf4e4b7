"""The languages that the game speaks, from gettext catalogs."""
