"""Cells, constraints, knowledge and their SAT encoding."""
