"""The scenes in which a mode and its options are chosen."""
