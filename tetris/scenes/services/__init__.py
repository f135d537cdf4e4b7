"""What scenes are given to work with."""
