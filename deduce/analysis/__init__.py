"""Questions about puzzles and rules, answered with the engine and the checker."""
