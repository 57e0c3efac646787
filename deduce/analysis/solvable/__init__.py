"""Whether every puzzle on a board has one solution."""
