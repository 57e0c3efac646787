"""A deduction engine for pencil puzzles."""
