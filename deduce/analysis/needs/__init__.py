"""Whether a puzzle needs the assumption that it has one solution."""
