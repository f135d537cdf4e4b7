"""Co-op: two players with a piece each, in one well."""
