"""The scenes of games that were played elsewhere: importing them, their list and their charts."""
