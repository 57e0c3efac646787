"""Boards, graphs and text for people to read."""
