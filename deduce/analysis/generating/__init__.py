"""Makes puzzles: `goal` says what is wanted, `pool` drops clues from a draft, `rivals` looks for second
solutions, and `search` tries drafts until one will do."""
