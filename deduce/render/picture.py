"""The DAG, laid out by the Graphviz inside pygraphviz, with the board beside it."""

import os
from functools import cache
from math import sqrt

from pygraphviz import AGraph

from deduce.render import dag
from deduce.render.figure import xdot
from deduce.render.story import Story

GAP = 16
DPI = 144
MAX_PIXELS = 24e6
MAX_SIDE = 30_000
"""Cairo draws no bitmap with a longer side than 32,767."""


@cache
def _load_fonts() -> None:
    """The wheel's fontconfig warns on first use about system settings newer than itself."""
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            AGraph(string="digraph { a }").layout("dot")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def draw(story: Story, form: str) -> bytes:
    """The picture as `svg` or `png`."""
    _load_fonts()
    graph = AGraph(string=dag.dot(story))
    graph.layout("dot")
    _, _, width, height = map(float, graph.graph_attr["bb"].split(","))
    board = story.figure()
    top = height if height > 2 * board.height else (height + board.height) / 2
    graph.graph_attr["_background"] = xdot(board, -board.width - GAP, top)
    graph.graph_attr["notranslate"] = "true"
    if form == "png":
        across, down = (width + board.width + GAP) / 72, max(height, board.height) / 72
        graph.graph_attr["dpi"] = min(DPI, sqrt(MAX_PIXELS / (across * down)), MAX_SIDE / max(across, down))
    picture: bytes = graph.draw(format=form)
    return picture
