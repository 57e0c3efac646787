"""The answer to whether the order of rules matters: as text, JSON and pictures."""
