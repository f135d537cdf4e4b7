"""The reader of Jstris' replay text, which lists every move and so needs no timing."""
