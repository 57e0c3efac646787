"""Marks a student's moves, one at a time."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from deduce.analysis.classroom.facts import Facts, cells_of, excluded, follows, in_words, known_of
from deduce.analysis.classroom.lesson import Lesson
from deduce.analysis.classroom.moves import Move, facts_of
from deduce.analysis.classroom.reasons import objection, objection_to_assumption, unshown
from deduce.analysis.classroom.sheet import Sheet
from deduce.analysis.classroom.stepping import Ground
from deduce.analysis.classroom.truth import refutation
from deduce.language.rule import Rule
from deduce.model.errors import InputError, UnsoundRule
from deduce.model.knowledge import Candidate
from deduce.model.words import listing

Verdict = Literal["justified", "unjustified", "undecided", "wrong", "unreadable"]
BY_CONTRADICTION = "contradiction"
MAX_DEPTH = 32
REMEMBERED = 64
"""How many moves can be undone without marking the earlier ones again."""


@dataclass(frozen=True)
class Mark:
    """What a review says of one move."""

    move: str
    verdict: Verdict
    """`unjustified` is true, but not shown. `undecided` holds in some solutions only."""
    text: str
    """The step that justifies it, or what is amiss."""
    rules: list[str] = field(default_factory=list)
    reason: Literal["valid", "invalid"] | None = None
    """Whether the student's own reason holds, if there is one."""
    rests_on: list[int] = field(default_factory=list)
    """The unjustified moves from which it would follow."""
    cells: list[str] = field(default_factory=list)
    """The cells that it is about; if it is not justified, those at fault."""
    number: int = 0
    line: int | None = None
    depth: int = 0
    """How many suppositions it stands under."""


class State(NamedTuple):
    proved: Sheet
    """The justified moves, under any open suppositions."""
    believed: Sheet
    """Every true move."""
    doubts: Mapping[Candidate, int]
    """For each candidate that an unjustified move took from `believed`, that move's number."""
    outside: Sequence[tuple[Sheet, Facts]] = ()
    """For each open supposition, `proved` as it was before, and the supposition's negation."""
    refuted: Facts | None = None
    """The negation of the supposition that the last move refuted."""


class Reviewer:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.board = lesson.puzzle.board
        self.books = lesson.books
        self.marks: list[Mark] = []
        self.state = State(self.books.blank, self.books.blank, {})
        self._moves: list[Move | None] = []
        self._earlier: deque[State] = deque(maxlen=REMEMBERED)

    @property
    def proved(self) -> Sheet:
        """What has been shown outright."""
        return self.state.outside[0][0] if self.state.outside else self.state.proved

    def unproved(self) -> list[int]:
        """The cells that a complete proof has still to decide."""
        written = self.proved.written
        return [cell for cell in self.lesson.truth.goal if written[cell].bit_count() > 1]

    def claims(self) -> list[Facts]:
        """For each move, the options that it leaves the cells that it names; none under a supposition."""
        return [
            facts_of(move.clauses, self.board.domains) if move and not mark.depth else {}
            for move, mark in zip(self._moves, self.marks, strict=True)
        ]

    def read(self, text: str, line: int | None = None) -> list[Mark]:
        """Marks the moves on one line. If it cannot be read, that is its mark."""
        try:
            moves = self.lesson.reader.read(text)
        except InputError as error:
            return [
                self._keep(None, Mark(text.strip()[:200], "unreadable", str(error), line=line), self.state)
            ]
        return [self.play(move, line) for move in moves]

    def play(self, move: Move, line: int | None = None) -> Mark:
        judge = {"claim": self._claim, "suppose": self._suppose, "contradiction": self._contradiction}
        mark, state = judge[move.act](move, self.state)
        depth = max(len(self.state.outside), len(state.outside))
        return self._keep(move, replace(mark, line=line, depth=depth), state)

    def _keep(self, move: Move | None, mark: Mark, state: State) -> Mark:
        self._moves.append(move)
        self._earlier.append(self.state)
        self.marks.append(replace(mark, number=len(self.marks) + 1))
        self.state = state
        return self.marks[-1]

    def undo(self) -> None:
        if self._earlier:
            self.state = self._earlier.pop()
            del self._moves[-1], self.marks[-1]
        elif self.marks:
            self.withdraw([len(self.marks)])

    def withdraw(self, numbers: Iterable[int]) -> None:
        """Takes out some moves, and marks those after them again."""
        gone = set(numbers)
        played = list(zip(self._moves, self.marks, strict=True))
        start = min(gone, default=len(played) + 1) - 1
        if len(played) - start > len(self._earlier):
            start, self.state = 0, State(self.books.blank, self.books.blank, {})
            self._moves, self.marks = [], []
            self._earlier.clear()
        while len(self.marks) > start:
            self.undo()
        for move, mark in played[start:]:
            if mark.number in gone:
                continue
            if move:
                self.play(move, mark.line)
            else:
                self._keep(None, mark, self.state)

    def _names(self, cells: Iterable[int]) -> list[str]:
        return [self.board.cells[cell] for cell in cells]

    def _suppose(self, move: Move, state: State) -> tuple[Mark, State]:
        if len(state.outside) >= MAX_DEPTH:
            return Mark(move.text, "unreadable", f"Suppositions may be nested {MAX_DEPTH} deep."), state
        facts = facts_of(move.clauses, self.board.domains)
        negation = {cell: self.board.domains[cell] & ~values for cell, values in facts.items()}
        text = "A supposition. What follows counts only if it ends in a contradiction."
        return Mark(move.text, "justified", text, ["suppose"], cells=self._names(facts)), state._replace(
            proved=self.books.write(state.proved, facts), outside=[*state.outside, (state.proved, negation)]
        )

    def _contradiction(self, move: Move, state: State) -> tuple[Mark, State]:
        if not state.outside:
            return Mark(move.text, "wrong", "Nothing is supposed here, and the puzzle has a solution."), state
        *outside, (before, negation) = state.outside
        closed = state._replace(proved=before, outside=outside, refuted=None)
        ground = self.lesson.marker.contradiction(state.proved)
        if ground is None:
            return Mark(move.text, "unjustified", "No contradiction has been reached yet."), closed
        if problem := objection(self.books, state.proved, move.reason, {}):
            return Mark(move.text, "unjustified", problem, reason="invalid"), closed
        mark = Mark(move.text, "justified", ground.text, _ids([ground]), "valid" if move.reason else None)
        return mark, self._accepted(closed, negation)._replace(refuted=negation)

    def _claim(self, move: Move, state: State) -> tuple[Mark, State]:
        claims = self._claims(move, state.proved)
        if state.refuted and all(not state.refuted.get(c, -1) & ~left for c, left in claims.items()):
            text = "The opposite has led to a contradiction."
            mark = Mark(move.text, "justified", text, [BY_CONTRADICTION], cells=self._names(claims))
            return mark, self._accepted(state, claims)
        state = state._replace(refuted=None)
        if not state.outside and (untrue := self._untrue(move, state, claims)):
            return untrue, state
        grounds = self._grounds(state.proved, claims, move)
        problem = self._objection(state.proved, move, claims, grounds)
        mark = Mark(move.text, "justified", _told(grounds), _ids(grounds.values()), cells=self._names(claims))
        if move.reason:
            mark = replace(mark, reason="invalid" if problem else "valid")
        if len(grounds) == len(claims) and not problem:
            return mark, self._accepted(state, claims)
        return self._doubted(mark, move, state, claims, grounds, problem)

    def _claims(self, move: Move, sheet: Sheet) -> dict[int, int]:
        cells = cells_of(self.lesson.puzzle, move.reason.constraints[:1])
        others = [cell for cell in cells if cell < self.board.base and sheet.written[cell].bit_count() > 1]
        return facts_of(move.clauses, self.board.domains, others)

    def _untrue(self, move: Move, state: State, claims: Facts) -> Mark | None:
        standings = {cell: self.lesson.truth.standing(cell, values) for cell, values in claims.items()}
        false, either = ([c for c in claims if standings[c] == wanted] for wanted in ("false", "open"))
        reason: Literal["invalid"] | None = "invalid" if move.reason else None
        if false:
            why = refutation(self.lesson.marker, state.believed, false[0], claims[false[0]])
            if len(claims) > 1 and claims[false[0]]:
                why = f"It is false that {in_words(self.board, {false[0]: claims[false[0]]})}. {why}"
            return Mark(move.text, "wrong", why, reason=reason, cells=self._names(false))
        if either:
            said = in_words(self.board, {cell: claims[cell] for cell in either})
            why = f"The clues do not decide whether {said}: some solutions agree, and some do not."
            return Mark(move.text, "undecided", why, reason=reason, cells=self._names(either))
        return None

    def _grounds(self, sheet: Sheet, claims: Facts, move: Move) -> dict[int, Ground]:
        """Claims that one constraint settles may build on each other, as a row's squares do in the paper."""
        marker, named = self.lesson.marker, move.reason.rules
        rules = (
            [rule for rule in marker.rules if {rule.id, rule.entry.family} & set(named)] if named else None
        )
        thorough = bool(move.reason.constraints or named)
        found = fresh = marker.grounds(sheet, claims, rules, thorough)
        if 0 < len(found) < len(claims) and self._share_a_constraint(sheet, claims):
            while fresh and len(found) < len(claims):
                sheet = self.books.write(sheet, {cell: claims[cell] for cell in fresh})
                rest = {cell: values for cell, values in claims.items() if cell not in found}
                fresh = marker.grounds(sheet, rest, rules, thorough)
                found = found | fresh
        self._check_sound(found, claims)
        return found

    def _check_sound(self, grounds: Mapping[int, Ground], claims: Facts) -> None:
        """A step of a user's rule is verified like any other before it is reported."""
        puzzle = self.lesson.puzzle
        for cell, ground in grounds.items():
            if ground.rule and not ground.rule.pack.shipped:
                facts: dict[int, int] = {}
                for used, value in ground.uses:
                    facts[used] = facts.get(used, -1) & ~(1 << value)
                if not follows(puzzle, facts, ground.constraints, {cell: claims[cell]}, ground.swaps):
                    raise UnsoundRule(f"{ground.rule.place} is not sound, or cites too little. {ground.text}")

    def _share_a_constraint(self, sheet: Sheet, claims: Facts) -> bool:
        puzzle = self.lesson.puzzle
        shared = set.intersection(*(set(self.books.constraints_on[cell]) for cell in claims))
        return any(
            follows(puzzle, known_of(self.board, sheet.options, cells_of(puzzle, [number])), [number], claims)
            for number in shared
        )

    def _objection(
        self, sheet: Sheet, move: Move, claims: Facts, grounds: Mapping[int, Ground]
    ) -> str | None:
        if move.reason.rules and len(grounds) < len(claims):
            allowed = {name for rule in self.lesson.marker.rules for name in (rule.id, rule.entry.family)}
            if barred := [name for name in move.reason.rules if name not in allowed]:
                return f"The rule {barred[0]} is not among those allowed."
            others = _ids(self.lesson.marker.grounds(sheet, claims).values())
            better = f" It does by {listing(others)}." if others else ""
            return f"It does not follow by {listing(move.reason.rules)}.{better}"
        used: Sequence[Rule | None]
        used = self.lesson.marker.rules if move.reason.assumes else [g.rule for g in grounds.values()]
        if any(rule and rule.assumes for rule in used):
            return objection_to_assumption(self.lesson.marker, sheet, move.reason, claims)
        return objection(self.books, sheet, move.reason, claims) if claims else None

    def _accepted(self, state: State, claims: Facts) -> State:
        proved = self.books.write(state.proved, claims)
        if state.outside:
            return state._replace(proved=proved)
        believed = self.books.write(state.believed, claims) if state.doubts else proved
        return state._replace(proved=proved, believed=believed)

    def _doubted(
        self,
        mark: Mark,
        move: Move,
        state: State,
        claims: Facts,
        grounds: Mapping[int, Ground],
        problem: str | None,
    ) -> tuple[Mark, State]:
        """A true move that is not justified. It is kept apart, to tell which later moves lean on it."""
        lacking = {cell: values for cell, values in claims.items() if cell not in grounds}
        said = in_words(self.board, lacking)
        text = problem or f"No one step shows that {said}."
        mark = replace(mark, verdict="unjustified", text=text, cells=self._names(lacking or claims))
        if state.outside:
            return mark, state
        if leans := self._leans(move, state, claims):
            moves = f"move{'s' * (len(leans) > 1)} {listing(list(map(str, leans)))}"
            text = f"It follows only with {moves}, which {'are' if len(leans) > 1 else 'is'} not justified."
            mark = replace(mark, text=text, rests_on=leans)
        believed = self.books.write(state.believed, claims)
        touched = {*claims, *(cell for entry in believed.entries for cell, _ in entry.removed)}
        gone = excluded(self.board, {c: believed.options[c] | ~state.believed.options[c] for c in touched})
        own = excluded(self.board, claims)
        doubts = dict.fromkeys([*gone, *own], len(self.marks) + 1) | dict(state.doubts)
        return mark, state._replace(believed=believed, doubts=doubts)

    def _leans(self, move: Move, state: State, claims: Facts) -> list[int]:
        if not state.doubts:
            return []
        grounds = self._grounds(state.believed, claims, move)
        if len(grounds) < len(claims) or self._objection(state.believed, move, claims, grounds):
            return []
        uses = [used for ground in grounds.values() for used in ground.uses]
        uses += excluded(self.board, unshown(state.proved, move.reason))
        open_ones = ((cell, value) for cell, value in uses if state.proved.options[cell] >> value & 1)
        return sorted({state.doubts[used] for used in open_ones if used in state.doubts})


def _ids(grounds: Iterable[Ground]) -> list[str]:
    return list(dict.fromkeys(ground.rule.id for ground in grounds if ground.rule))


def _told(grounds: Mapping[int, Ground]) -> str:
    """The steps' sentences, without those on what was known already unless there is nothing else."""
    steps = [ground.text for ground in grounds.values() if ground.rule]
    return " ".join(dict.fromkeys(steps)) or "This is known already."
