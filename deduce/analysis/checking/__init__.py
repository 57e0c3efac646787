"""Checks the rules of a user's file: their examples, their soundness and their monotonicity."""
