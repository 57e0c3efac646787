"""The files that a proof can be saved as. A new format is one function and one line of `WRITERS`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from deduce.model.errors import InputError
from deduce.render.story import Story

Writer = Callable[[Story], bytes]


def _json(story: Story) -> bytes:
    return story.proof.model_dump_json().encode() + b"\n"


def _dot(story: Story) -> bytes:
    from deduce.render.dag import dot

    return dot(story).encode()


def _picture(form: str, story: Story) -> bytes:
    from deduce.render.picture import draw

    return draw(story, form)


WRITERS: dict[str, Writer] = {
    ".json": _json,
    ".dot": _dot,
    ".svg": partial(_picture, "svg"),
    ".png": partial(_picture, "png"),
}


def writer(path: Path) -> Writer:
    """The writer for a file's suffix."""
    if found := WRITERS.get(path.suffix.lower()):
        return found
    raise InputError(f"Cannot write '{path}': its suffix must be one of {', '.join(WRITERS)}.")
