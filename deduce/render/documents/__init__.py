"""Printable documents. Builders make a `Document` of blocks, and each writer sets those in its own format."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deduce.render.documents.blocks import Document

MODULES = {".pdf": "pdf", ".html": "webpage", ".md": "markdown", ".tex": "latex"}


def written(document: "Document", suffix: str) -> bytes:
    data: bytes = import_module(f"{__name__}.{MODULES[suffix.lower()]}").write(document)
    return data
