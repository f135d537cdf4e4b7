"""The colours and sprites that stand for each role, such as `accent` or `tile.T`."""
