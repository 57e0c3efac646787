"""Turns the suppositions that a corpus needs into rules that are pictures."""
