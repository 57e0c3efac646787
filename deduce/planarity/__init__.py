"""Swap Planarity, a puzzle of moves by Kraaijer, van Kreveld, Meulemans and van Renssen.

A move exchanges the two ends of an edge, and the goal is a drawing with no crossing.

>>> from deduce import planarity
>>> len(planarity.solve(planarity.read("example:planarity")).swaps)
6
"""

from deduce.planarity.drawing import Drawing
from deduce.planarity.generating import generate, generate_many
from deduce.planarity.pictures import figure, strip
from deduce.planarity.reading import read
from deduce.planarity.saving import PICTURES, output, render, save, sheet
from deduce.planarity.solution import Solution, load, solve, verify

__all__ = [
    "PICTURES",
    "Drawing",
    "Solution",
    "figure",
    "generate",
    "generate_many",
    "load",
    "output",
    "read",
    "render",
    "save",
    "sheet",
    "solve",
    "strip",
    "verify",
]
