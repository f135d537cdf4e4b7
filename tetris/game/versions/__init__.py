"""The older versions of the rules, which are kept so that their replays still play."""
