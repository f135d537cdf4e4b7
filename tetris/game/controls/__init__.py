"""The control schemes, which turn buttons into moves."""
