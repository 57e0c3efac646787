"""Tells the formats apart, and cuts a collection into puzzles."""

import re
from collections.abc import Iterable, Iterator

from deduce.kinds import puzzlink, tatham
from deduce.kinds.nonogram import faces, keywords, lists, pattern
from deduce.kinds.nonogram.lines import LinePuzzle
from deduce.kinds.typed import MAX_TEXT, is_comment, lines_of, only
from deduce.model.errors import InputError
from deduce.model.kind import Likeness

_XML = re.compile(r"<puzzle(?:set)?[\s>]")
_DIVIDER = re.compile(r"={4,}")
_TYPED = re.compile(r"(?=.*\brows['\"]?\s*[:=])(?=.*\bcol(?:umn)?s['\"]?\s*[:=])", re.IGNORECASE)
_HEADING = re.compile(r"\W*(?:row|col)", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*[0-9]+:[^/]*$")
"""A clue in a numbered list, which looks like the start of an ID."""
_LOOKED_AT = 700
"""Lines, enough for the clues of the largest puzzle."""


def _bare(line: str) -> str:
    return tatham.bare(line.strip(' \t\r\n\ufeff\xa0",;'))


def _link(line: str) -> puzzlink.Link | None:
    link = puzzlink.parse(line)
    return link if link and link.type == "nonogram" else None


def likeness(text: str) -> Likeness:
    lines = text.removeprefix("\ufeff").splitlines()[:_LOOKED_AT]
    if any(
        pattern.SURE.fullmatch(line) or _link(line) or faces.HEAD.match(line)
        for line in map(_bare, lines[:20])
    ):
        return Likeness.CERTAIN
    if _XML.search(text) or keywords.is_keyed(lines) or lists.is_olsak(lines):
        return Likeness.CERTAIN
    if (found := lists.listing(lines)) is None:
        return Likeness.NONE
    widths = {len(text.split()) for _, text in found.body if text}
    if found.is_whole and widths != {len(found.sizes) if found.on_one_line else 0}:
        return Likeness.CERTAIN
    return Likeness.POSSIBLE


def split(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """An ID, a link or clues typed on one line is a puzzle. Otherwise one lasts until a line `====`."""
    held: list[str] = []
    first, size, listed = 1, 0, False
    for number, line in enumerate(lines, 1):
        bare = _bare(line)
        is_numbered = _NUMBERED.match(line) and any(map(_HEADING.match, held))
        if (pattern.ID.fullmatch(bare) and not bare.endswith(":") and not is_numbered) or _link(bare):
            yield from _held(first, held, True) if held and faces.HEAD.match(held[0]) else ()
            held, first, size, listed = [], number + 1, 0, True
            yield number, bare
        elif faces.HEAD.match(bare):
            yield from _held(first, held, listed=True)
            held, first, size = [line.rstrip("\r\n")], number, 0
        elif _DIVIDER.fullmatch(bare) or (_TYPED.match(bare) and any(map(_TYPED.match, held[-3:]))):
            yield from _held(first, held, listed)
            held, first, size = [line.rstrip("\r\n")] * (bare[0] != "="), number + (bare[0] == "="), 0
        elif size <= MAX_TEXT:
            held.append(line.rstrip("\r\n"))
            size += len(line)
    if held:
        yield from _held(first, held, listed)


def _held(first: int, lines: list[str], listed: bool) -> Iterator[tuple[int, str]]:
    text = "\n".join([*lines, ""])
    if _XML.search(text):
        from deduce.kinds.nonogram.webpbn import elements

        yield from ((first + line - 1, element) for line, element in elements(text))
    elif likeness(text) if listed else any(line.strip() and not is_comment(line.strip()) for line in lines):
        yield first, text


def read(text: str) -> LinePuzzle:
    line, text = only(split(lines_of(text)), "nonogram")
    if found := pattern.ID.fullmatch(text):
        return pattern.read_id(found)
    if link := _link(text):
        return pattern.read_link(link)
    if faces.HEAD.match(text):
        from deduce.kinds.nonogram.faces import reader

        return reader.read(line, text)
    if _XML.match(text):
        from deduce.kinds.nonogram import webpbn

        return webpbn.read(line, text)
    lines = [""] * (line - 1) + text.splitlines()
    if keywords.is_keyed(lines):
        return keywords.read(lines)
    if lists.is_olsak(lines):
        return lists.read_olsak(lines)
    if listing := lists.listing(text.splitlines()):
        return lists.read_listing(listing)
    raise InputError(
        "This is not a nonogram in any known form. Give a .non, .xml, .nin, .cwd, .mk or .g file, a Pattern ID or "
        "a puzz.link link; or type 'rows: 1 2 / 1 / 1 / 2; columns: 1 1 / 2 / 2 / 1'."
    )
