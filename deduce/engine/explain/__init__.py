"""Rebuilds from the log what each firing relied on and how to say it, and keeps only the steps that matter."""
