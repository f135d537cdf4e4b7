"""The older versions of the rules, by which their replays still play."""
