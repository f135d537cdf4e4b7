"""The ten minutes of training that Learn suggests each day."""
