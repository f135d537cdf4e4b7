"""The schemes by which buttons become moves."""
