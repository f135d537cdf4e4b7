"""The services that scenes use, such as audio, keys and bots."""
