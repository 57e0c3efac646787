"""What Minesweeper, Mosaic and Think-Tac-Toe share: a number counts the filled squares around it."""
