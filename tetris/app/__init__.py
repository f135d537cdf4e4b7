"""The root of the program: its services, and the flow between scenes."""
