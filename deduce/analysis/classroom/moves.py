"""Reads moves as students type them: a claim, and perhaps a reason before or after it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from deduce.analysis.classroom.clauses import Clause, clauses
from deduce.analysis.classroom.facts import Facts
from deduce.analysis.classroom.lexicon import Lexicon, Word
from deduce.analysis.classroom.marks import drawn
from deduce.analysis.classroom.notation import SQUARE
from deduce.analysis.classroom.shorthand import Shorthand
from deduce.model.errors import InputError
from deduce.model.knowledge import Options

MAX_LINE = 200_000

_NUMBERING = re.compile(
    r"^\s*(?:(?:step|move)\s*\d+\s*[.:)]?|\d+(?:\.\d+)*[.)](?=\s|[^\W\d])|[-*•](?=\s))", re.I
)
_COMMENT = re.compile(r"^\s*(?:#|//|%|```).*|\s(?:#\s+|//\s*)[^\W\d]{2}.*")
_HEADING = re.compile(r"\s*(?:name|student|date|class|course|title|puzzle|id)\s*:(?!\s*\d\s*$)", re.I)
_ASIDE = re.compile(r"\b(?:steps?|moves?)\s+\d+(?:\s*(?:,|and|&)\s*\d+)*|[<⟨][\d\s,]+[>⟩]", re.I)
_ROW = re.compile(r"(?:the )?row\s*(\d+)\s*", re.I)
_BEFORE_MARKS = re.compile(r"[:=→]|->|\b(?:is|be|reads)\b", re.I)
_AFTER_MARKS = re.compile(r"\(|\b(?:because|since|by)\b|$", re.I)
_TRIPLE = re.compile(r'\W*?(\d+)"?[\s,;]+"?(\d+)"?[\s,;]+"?(\w+)\W*')


@dataclass(frozen=True)
class Reason:
    constraints: Sequence[int] = ()
    premises: Facts = field(default_factory=dict)
    rules: Sequence[str] = ()
    formal: bool = False
    """Whether it is an implication, which must list every premise other than the clues."""
    assumes: bool = False

    def __bool__(self) -> bool:
        return bool(self.constraints or self.premises or self.rules or self.formal)


@dataclass(frozen=True)
class Move:
    text: str
    act: Literal["claim", "suppose", "contradiction"] = "claim"
    clauses: Sequence[Clause] = ()
    reason: Reason = field(default_factory=Reason)


def facts_of(found: Sequence[Clause], domains: Options, others: Sequence[int] = ()) -> dict[int, int]:
    """What some clauses say. "The rest" are those of `others` that no clause names."""
    named = {cell for clause in found for cell in clause.cells}
    facts: dict[int, int] = {}
    for clause in found:
        for cell in [*clause.cells, *(cell for cell in others if clause.rest and cell not in named)]:
            facts[cell] = facts.get(cell, -1) & clause.allows(domains[cell])
    return facts


class Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.notation = lexicon.notation
        self.board = self.notation.board
        self._shorthand = Shorthand(self.board.cells[: self.board.base])

    def read(self, line: str) -> list[Move]:
        """The moves on a line: none if it is a remark. Claims that share no reason are moves of their own."""
        if len(line) > MAX_LINE:
            raise InputError(f"It is longer than {MAX_LINE:,} characters. Write one move a line.")
        text = _NUMBERING.sub("", _COMMENT.sub("", line.removeprefix("\ufeff"))).strip()
        if _HEADING.match(text):
            return []
        spelt = self._shorthand.spelt_out(text)
        if picture := self._picture(spelt):
            return [replace(picture, text=text)]
        if (triple := _TRIPLE.fullmatch(text)) and self.board.cells[0] == "r1c1":
            return [replace(move, text=text) for move in self.read("r{}c{} = {}".format(*triple.groups()))]
        words = list(self.lexicon.words(_ASIDE.sub(" ", spelt)))
        if self._is_remark(words) and not self._row(spelt.partition(":")[0]):
            return []
        moves = [move for part in self._parts(self._headed(words)) for move in self._moves(part)]
        if not moves:
            raise InputError(f"It claims nothing. A move looks like {self.example}.")
        return [replace(moves[0], text=text)] if len(moves) == 1 else moves

    @property
    def example(self) -> str:
        return f"'{self.board.cells[self.board.base - 1]} = {self.board.names('value')[-1]}'"

    def _headed(self, words: list[Word]) -> list[Word]:
        """In `r4c2: r5c1 is a mine`, the first cell stands for its clue, and nothing is claimed of it."""
        after = next((word for word in words[2:] if word.role != "filler"), None)
        if not after or words[0].cell is None or words[1].role != "colon":
            return words
        if after.cell is None or after.value is not None or self.board.together(words[0].cell, after.cell):
            return words
        clue = next(self.lexicon.words(f"clue {words[0].text}"))
        return words[2:] if clue.constraint is None else [clue, *words[1:]]

    def _is_remark(self, words: Sequence[Word]) -> bool:
        """Whether a line is prose that names nothing on the board, like a title."""
        if any(word.role == "false" or SQUARE.search(word.text) for word in words):
            return False
        if any(word.constraint is not None or word.text in ("=", "≠", "!=") for word in words):
            return False
        if not any(word.cell is not None for word in words):
            said = [word for word in words if word.role not in ("filler", "stop", "not") or word.value]
            return not (len(said) > 2 and said[-2].role == "is" and said[-1].value is not None)
        return not any(word.role in ("is", "not") for word in words) and any(
            not word.is_known and word.text.isalpha() for word in words[:1]
        )

    def _picture(self, text: str) -> Move | None:
        """A constraint with a mark for each of its cells, as in `Row 1: X.XX`, and perhaps a reason."""
        head, *middle = _BEFORE_MARKS.split(text)
        if not middle:
            return None
        tail, named = middle.pop(), [word for word in self.lexicon.words(head) if word.role != "filler"]
        cited = [word.constraint for word in named if word.constraint is not None and len(named) == 1]
        cells = self.notation.puzzle.constraints[cited[0]].cells if cited else self._row(head)
        cells = [cell for cell in cells if cell < self.board.base]
        marks = _AFTER_MARKS.split(tail, maxsplit=1)[0]
        grounds = list(self.lexicon.words(" ".join([*middle, tail[len(marks) :]])))
        if not cells or (middle and any(word.cell is not None for word in grounds)):
            return None
        found = drawn(marks, cells, self.lexicon)
        reason = self._reason([*named, *grounds], [] if middle else grounds, implication=False)
        return Move(text, "claim", found, reason) if found else None

    def _row(self, heading: str) -> Sequence[int]:
        """The squares of a row that is no constraint."""
        row = _ROW.fullmatch(heading)
        return [n for n, name in enumerate(self.board.cells) if name.startswith(f"r{row[1]}c")] if row else []

    def _parts(self, words: list[Word]) -> Iterator[list[Word]]:
        """A semicolon ends a move if a value has been given, unless what follows shares its heading."""
        part: list[Word] = []
        for place, word in enumerate(words):
            if word.role != "end":
                part.append(word)
            elif any(each.value is not None or each.role == "implies" for each in part) and (
                part[0].constraint is None
                or any(each.constraint is not None for each in words[place + 1 : place + 2])
            ):
                yield part
                part = []
            else:
                part.append(word._replace(role="comma"))
        if part:
            yield part

    def _moves(self, words: list[Word]) -> list[Move]:
        if _is(words[0], "suppose"):
            found = clauses(words[1:], self.notation)
            if len(found) != 1 or len(found[0].cells) != 1:
                raise InputError("A supposition must be about one cell.")
            return [Move(f"Suppose {self._said(found)}", "suppose", found)]
        grounds, claim, implication = _split(words)
        reason = self._reason(words, grounds, implication)
        if any(_is(word, "false") for word in claim) and all(word.cell is None for word in claim):
            return [Move("Contradiction", "contradiction", (), reason)]
        found = clauses(claim, self.notation)
        if any(clause.rest for clause in found) and not reason.constraints:
            raise InputError("It does not say of what 'the rest' is the rest. Begin it with, say, 'Row 1:'.")
        groups = [found] if reason and found else [[clause] for clause in found]
        return [Move(self._said(group), "claim", group, reason) for group in groups]

    def _said(self, found: Sequence[Clause]) -> str:
        facts = facts_of(found, self.board.domains)
        return self.notation.plainly(facts) or "the rest"

    def _reason(self, words: Sequence[Word], grounds: Sequence[Word], implication: bool) -> Reason:
        """Constraints count wherever they are named. Facts and rules count only outside free prose."""
        cited = [word for word in words if word.constraint is not None and word.cell is None]
        constraints = list(dict.fromkeys(word.constraint for word in cited if word.constraint is not None))
        strange = [word.text for word in grounds if not word.is_known]
        if strange and implication and any(word.symbolic for word in grounds):
            raise InputError(f"This puzzle has nothing called '{strange[0]}'.")
        rules = [word.rule for word in words if word.rule and word.cell is None and word.value is None]
        premises: Facts = {}
        if not strange:
            try:
                premises = facts_of(clauses(grounds, self.notation), self.board.domains)
            except InputError:
                if implication:
                    raise
        formal = implication and any(word.symbolic or word.role == "and" for word in grounds)
        assumes = any(word.role == "assumption" for word in grounds)
        return Reason(constraints, premises, [] if strange else list(dict.fromkeys(rules)), formal, assumes)


def _is(word: Word, role: str) -> bool:
    return word.role == role and word.cell is None


def _split(words: list[Word]) -> tuple[list[Word], list[Word], bool]:
    """The words of the reason, those of the claim, and whether an arrow parts them."""

    def places(role: str) -> list[int]:
        return [place for place, word in enumerate(words) if _is(word, role)]

    if arrows := places("implies"):
        left, right = words[: arrows[-1]], words[arrows[-1] + 1 :]
        if len(left) == len(right) == 1 and left[0].cell is not None and right[0].value is not None:
            return [], [*left, Word("=", role="is"), *right], False
        return left, right, True
    start = 0
    for colon in places("colon")[:1]:
        if any(word.constraint is not None or word.rule for word in words[:colon]) and all(
            word.cell is None for word in words[:colon]
        ):
            start = colon + 1
    start = max([start, *(place + 1 for place in places("so"))])
    end = len(words)
    for because in (place for place in places("because") if place >= start):
        if because > start and words[because - 1].role != "stop":
            end = because
            break
        valued = next((n for n in range(because, end) if words[n].value is not None), end)
        start = next((n + 1 for n in range(valued, end) if words[n].text == ","), start)
    return words[:start] + words[end:], words[start:end], False
