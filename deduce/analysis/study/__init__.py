"""Solves a stream of puzzles: `reading` cuts inputs into pieces, `running` deals them out in chunks, and `job`
turns a chunk into `results`."""
