"""Proofs for the classroom, after John Cigas and Wen-Jung Hsin: formal notation, reviews and hints."""
