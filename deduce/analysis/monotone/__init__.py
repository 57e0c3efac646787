"""Can the order of rules matter? `static` proves that it cannot; the other modules look at puzzles."""
