"""Exact answers about placing pieces, on the bot's bitboards."""
