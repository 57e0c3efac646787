"""Spells out the squares of a grid that students name by their place: "squares 3-4 of the first row", `a12`."""

import re
from collections.abc import Sequence

from deduce.analysis.classroom.lexicon import pieces
from deduce.analysis.classroom.notation import SQUARE

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_ORDINAL = rf"(?:{'|'.join(_ORDINALS)}|last|\d{{1,3}}(?:st|nd|rd|th))"
_AND = r"(?:, ?and |, ?| and | ?& ?)"
_TO = r" ?(?:-|–|to|through) ?"
_SPAN = rf"\d{{1,3}}(?:{_TO}\d{{1,3}})?"
_PLACE = "square|cell|position"
_RANKED = re.compile(rf"\b({_ORDINAL}(?:{_AND}{_ORDINAL}){{0,99}}) (row|column|{_PLACE})s?\b", re.I)
_LISTED = re.compile(rf"\b(row|col|{_PLACE})(?:umn)?s? ?({_SPAN}(?:{_AND}{_SPAN}){{0,99}})\b", re.I)
_LINE = re.compile(r"\b(row|col)(?:umn)? ?(\d{1,3})\b", re.I)
_ABOUT_LINES = re.compile(r"contradict|⊥|\\bot", re.I)
_BECAUSE = re.compile(r"\b(?:because|since|by|using)\b", re.I)
_CORNER = re.compile(r"\b(top|bottom)[- ](left|right) (?:square|cell|corner)\b(?! of)", re.I)
_JOINED = re.compile(r"\ba_?\{?([1-9₁-₉])([1-9₁-₉])\b")
_PRIMED = re.compile(r"\b(a\d+,\d+)['′]")


class Shorthand:
    def __init__(self, cells: Sequence[str]) -> None:
        """`cells` are the names of a board's base cells. Unless they are squares, nothing is rewritten."""
        last = SQUARE.fullmatch(cells[-1])
        self._size = {"row": int(last[1]), "col": int(last[2])} if last else {}

    def spelt_out(self, text: str) -> str:
        if not self._size:
            return text
        if max(self._size.values()) < 10:
            text = _JOINED.sub(lambda found: f"{found[0][:-1]},{found[2]}", text)
        if not text.startswith("'"):
            text = _PRIMED.sub(r"¬\1", text)
        text = _CORNER.sub(self._corner, text)
        if any(map(SQUARE.fullmatch, pieces(text))):
            return text
        text = _RANKED.sub(lambda found: self._numbered(found, ("row", "col")), text)
        if (line := _LINE.search(text)) is None or _ABOUT_LINES.search(text):
            return text
        way, number = line[1].lower(), line[2]
        text = _RANKED.sub(lambda found: self._numbered(found, (), "col" if way == "row" else "row"), text)
        reason = _BECAUSE.search(text)
        end = reason.start() if reason else len(text)
        return _LISTED.sub(lambda found: _squares(found, way, number, found.start() < end), text)

    def _corner(self, found: re.Match[str]) -> str:
        row = 1 if found[1].lower() == "top" else self._size["row"]
        return f"r{row}c{1 if found[2].lower() == 'left' else self._size['col']}"

    def _numbered(self, found: re.Match[str], lines: Sequence[str], along: str = "") -> str:
        """Makes "row 3" of "third row". Places in a line wait until it is known what they are counted along."""
        way = found[2][:3].lower()
        if way not in lines and not along:
            return found[0]
        known = {word: number for number, word in enumerate(_ORDINALS, 1)} | {
            "last": self._size[along or way]
        }
        ranks = re.findall(_ORDINAL, found[1].lower())
        return f"{found[2]} {', '.join(str(known.get(rank, rank[:-2])) for rank in ranks)}"


def _squares(found: re.Match[str], way: str, line: str, in_claim: bool) -> str:
    """The squares at some places along a line. In a reason, a crossing line stands for its own clue."""
    if found[1].lower() in ((way,) if in_claim else ("row", "col")):
        return found[0]
    square = rf"r{line}c\g<0>" if way == "row" else rf"r\g<0>c{line}"
    return re.sub(r"\d+", square, found[2].replace("&", " and "))
