"""Reads clues: words, then the symbols that they could be, then a grammar over those symbols."""
