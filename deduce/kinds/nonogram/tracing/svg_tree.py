"""Finds the shapes of an SVG that are drawn, each with the clips and masks that cut it."""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svgelements

from deduce.model.errors import InputError

MAX_ELEMENTS, MAX_DEPTH = 5000, 100
_STENCIL = "data-stencil"
_LINK = re.compile(r"url\(\W*#([^)'\"]+)")


class Cut(NamedTuple):
    stencil: str
    """The id of a clip or mask."""
    transform: Any


class Item(NamedTuple):
    element: Any
    cuts: tuple[Cut, ...]


class Stencil(NamedTuple):
    items: list[Item]
    by_light: bool
    """Whether only its light paint lets the picture through, as in most masks."""


class Tree(NamedTuple):
    """Transforms give the file's own coordinates, so that a message can quote them."""

    items: list[Item]
    stencils: dict[str, Stencil]
    page: tuple[float, float, float, float]


def parse(text: str) -> Tree:
    root = ElementTree.fromstring(text)
    _check_size(root)
    _simplify(root)
    source = io.StringIO(ElementTree.tostring(root, "unicode"))
    document = svgelements.SVG.parse(source, reify=False, on_error="raise")
    view = document.viewbox or document
    tree = Tree([], {}, (view.x, view.y, view.x + view.width, view.y + view.height))
    unscale = ~svgelements.Matrix(document.viewbox_transform)
    for node in document:
        items = list(_items(node, document, (), unscale))
        if sort := node.values.get(_STENCIL):
            tree.stencils[node.id] = Stencil(
                items, sort == "mask" and node.values.get("mask-type") != "alpha"
            )
        else:
            tree.items.extend(items)
    return tree


def _named(root: Element) -> dict[str, Element]:
    return {f"#{element.get('id')}": element for element in root.iter()}


def _used(element: Element, named: dict[str, Element]) -> list[Element]:
    return [named[link] for key, link in element.items() if key.endswith("href") and link in named]


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_size(root: Element) -> None:
    """Counts the elements as they would be once each `use` is expanded."""
    named = _named(root)
    waiting, count = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        count += 1 + len(element.get("d", "")) // 1000
        if count > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise InputError(
                f"This SVG has more than {MAX_ELEMENTS:,} elements, or nests them over {MAX_DEPTH} deep. Simplify it."
            )
        waiting += ((inner, depth + 1) for inner in (*element, *_used(element, named)))


def _simplify(root: Element) -> None:
    """Rewrites what svgelements would misread. It draws symbols, markers and masks where they are defined."""
    for key in ("width", "height"):
        if root.get("viewBox") or re.search("em|ex|v[hw]|auto", root.get(key, "")):
            root.attrib.pop(key, None)
    named, unseen, stencils = _named(root), Element("defs"), []
    for parent in list(root.iter()):
        for symbol in _used(parent, named):
            if _tag(symbol) == "symbol" and symbol.get("viewBox"):
                _fit(parent, symbol)
        for element in list(parent):
            if _tag(element) in ("symbol", "marker", "mask", "clipPath"):
                parent.remove(element)
                stencils += [element] if _tag(element) in ("mask", "clipPath") else []
                unseen.extend([element] if _tag(element) == "symbol" else [])
    for stencil in stencils:
        if "objectBoundingBox" not in (stencil.get("clipPathUnits"), stencil.get("maskContentUnits")):
            stencil.set(_STENCIL, _tag(stencil))
            stencil.tag = "g"
            root.append(stencil)
    root.append(unseen)


def _fit(use: Element, symbol: Element) -> None:
    """Scales a symbol to the room that a `use` gives it."""
    view = svgelements.Viewbox(symbol.get("viewBox"))
    x, y = (svgelements.Length(use.attrib.pop(key, "0")).value(relative_length=0) for key in "xy")
    width, height = (
        svgelements.Length(use.get(key) or symbol.get(key) or "100%").value(relative_length=own)
        for key, own in (("width", view.width), ("height", view.height))
    )
    fitting = view.viewbox_transform(x, y, width, height, view.x, view.y, view.width, view.height, None)
    use.set("transform", f"{use.get('transform', '')} {fitting}")


def _items(node: Any, parent: Any, cuts: tuple[Cut, ...], unscale: Any) -> Iterator[Item]:
    for key in ("clip-path", "mask"):
        link = _LINK.match(node.values.get(key, ""))
        if link and node.values[key] != parent.values.get(key):
            cuts = (*cuts, Cut(link[1], svgelements.Matrix(node.values.get("transform", "")) * unscale))
    if isinstance(node, svgelements.Group | svgelements.Use):
        for inner in node:
            yield from _items(inner, node, cuts, unscale)
    elif node.values.get("visibility") != "hidden":
        if isinstance(node, svgelements.Shape):
            node.transform *= unscale
        yield Item(node, cuts)
