"""Teaching: targets and the perfect-clear solver, exercises that use them, and the review."""
