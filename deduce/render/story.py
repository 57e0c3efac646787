"""A proof as people read it: givens and routine steps are folded away, and the others are numbered.

The text and the pictures are both made from this, so their numbers agree.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from deduce.model.bits import mask, members
from deduce.model.knowledge import decided
from deduce.model.puzzle import Puzzle
from deduce.proof.record import GIVEN, Proof, Step
from deduce.render.board import Standing, figure
from deduce.render.figure import Figure


@dataclass(eq=False)
class Entry:
    """A step that is shown."""

    number: str
    step: Step
    after: list["Entry"]
    """The shown steps that it uses, directly or through folded ones."""
    clues: list[int]
    """The cells whose clues it uses in the same way."""
    places: list[int]
    """The cells whose value is the point of the step."""
    settles: list[int] = field(default_factory=list)
    """The cells that it leaves with one option, and that have no step of their own."""
    inner: list["Entry"] = field(default_factory=list)


class Story:
    def __init__(self, proof: Proof, puzzle: Puzzle) -> None:
        self.proof = proof
        self.puzzle = puzzle
        board = puzzle.board
        self.names = board.names("cell")
        self.cell_numbers = {name: number for number, name in enumerate(board.cells)}
        self._value_numbers = {name: number for number, name in enumerate(board.values)}
        self.options = list(board.domains)
        """What is left at the end."""
        self.settled: list[int] = []
        """The cells that folded steps alone decide, and that have no step of their own."""
        self._roots: dict[int, tuple[int, int]] = {}
        """For each step, the shown steps (by their place in `_order`) and the clues that it stands for."""
        self._order: list[Entry] = []
        self.entries = self._fold(proof.steps, self.options, "", self.settled)
        self.clues = [
            self.cell_numbers[s.removes[0][0]] for s in proof.steps if s.rule == GIVEN and s.removes
        ]
        """The cells whose clues the proof reads."""

    def _fold(
        self, steps: Sequence[Step], options: list[int], prefix: str, opening: list[int]
    ) -> list[Entry]:
        entries: list[Entry] = []
        for step in steps:
            before = list(options) if step.subproof else options
            newly = self._apply(step, options)
            shown = clues = 0
            for used in step.uses:
                shown |= self._roots[used][0]
                clues |= self._roots[used][1]
            if step.rule == GIVEN:
                self._roots[step.id] = (0, mask(self.cell_numbers[cell] for cell, _ in step.removes[:1]))
            elif step.routine and step.removes:
                self._roots[step.id] = (shown, clues)
                (entries[-1].settles if entries else opening).extend(newly)
            else:
                after = [self._order[n] for n in members(shown)]
                places = self._places(step, options, newly)
                entry = Entry(f"{prefix}{len(entries) + 1}", step, after, list(members(clues)), places, newly)
                self._roots[step.id] = (1 << len(self._order), 0)
                self._order.append(entry)
                entries.append(entry)
                entry.inner = self._fold(step.subproof, before, f"{entry.number}.", [])
        placed = {cell for entry in entries for cell in entry.places}
        for cells in [opening, *(entry.settles for entry in entries)]:
            cells[:] = [
                c for c in cells if c not in placed and options[c] and not prefix and self._matters(c)
            ]
        return entries

    def _matters(self, cell: int) -> bool:
        """Whether to say that a cell is decided, when that is no step's point."""
        return self.proof.why in (None, self.puzzle.board.cells[cell])

    def _apply(self, step: Step, options: list[int]) -> list[int]:
        """Make the step's removals, and return the base cells that they decide."""
        changed = {}
        for name, value in step.removes:
            cell, bit = self.cell_numbers[name], 1 << self._value_numbers[value]
            if options[cell] & bit:
                options[cell] ^= bit
                changed[cell] = options[cell]
        base = self.puzzle.board.base
        return [cell for cell, left in changed.items() if cell < base and decided(left) is not None]

    def _places(self, step: Step, options: Sequence[int], newly: list[int]) -> list[int]:
        focus = [self.cell_numbers[name] for name in step.focus]
        return [c for c in focus if decided(options[c]) is not None and (c in newly or len(focus) == 1)]

    def position(self) -> tuple[list[int], list[Standing]]:
        """The board at the end. For one cell's steps: every clue, and only the cells that they speak of."""
        standings = [Standing(cell.basis, cell.shade) for cell in self.proof.cells]
        if self.proof.why is None:
            return self.options, standings
        options, shown = clue_position(self.puzzle)
        spoken = {self.cell_numbers[self.proof.why], *self.settled}
        for entry in self.entries:
            spoken.update(entry.places, entry.settles, (self.cell_numbers[name] for name in entry.step.focus))
        for cell in spoken:
            if decided(options[cell]) is None:
                options[cell] &= self.options[cell]
                shown[cell] = Standing(standings[cell].basis, None)
        asked = self.cell_numbers[self.proof.why]
        shown[asked] = shown[asked]._replace(asked=True)
        return options, shown

    def figure(self) -> Figure:
        options, standings = self.position()
        return figure(self.puzzle.scene(options), standings)

    def facts(self, cells: Iterable[int], options: Sequence[int] | None = None) -> list[str]:
        """What is known of each cell, at the end or in `options`: `r1c2 = 7`, or `r1c2 = 3/7`."""
        board = self.puzzle.board
        known = self.options if options is None else options
        left = {cell: "/".join(board.values[value] for value in members(known[cell])) for cell in cells}
        return [f"{self.names[cell]} = {values or 'none'}" for cell, values in left.items()]

    def gist(self, entry: Entry) -> list[str]:
        """A step's conclusion in symbols."""
        if not entry.step.removes:
            return ["contradiction"]
        if entry.places and all(self.options[cell] for cell in entry.places):
            return self.facts(entry.places)
        lost: dict[str, list[str]] = {}
        for cell, value in entry.step.removes:
            lost.setdefault(self.names[self.cell_numbers[cell]], []).append(value)
        return [f"{cell} ≠ {'/'.join(values)}" for cell, values in lost.items()]

    def sentence(self, entry: Entry) -> str:
        """A step's own text, and what else it decides."""
        if not entry.settles:
            return entry.step.text
        return f"{entry.step.text} That leaves {listed(self.facts(entry.settles))}."


def clue_position(puzzle: Puzzle) -> tuple[list[int], list[Standing]]:
    """The board before any deduction."""
    pairs = zip(puzzle.clues, puzzle.board.domains, strict=True)
    return list(puzzle.clues), [Standing(None if clue == domain else "given", None) for clue, domain in pairs]


def listed(items: Sequence[str], most: int | None = None) -> str:
    """`a, b and c`; past `most` items, `a, b and 7 more`."""
    if most is not None and len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
