"""settings.toml, and the keys that it binds."""
