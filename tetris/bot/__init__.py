"""The computer player, which sees what a person sees and presses the same buttons. Start at api.py."""
