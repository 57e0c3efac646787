"""A proof as people read it: givens and routine steps are folded away, and the others are numbered.

The text and the pictures are both made from this, so their numbers agree.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from deduce.analysis.wording import worded
from deduce.model.bits import lowest, mask, members
from deduce.model.knowledge import Basis, Candidate, decided
from deduce.model.puzzle import Puzzle
from deduce.model.words import listing
from deduce.proof.derived import read_off
from deduce.proof.record import GIVEN, SUPPOSE, Proof, Step
from deduce.render.board import Standing, figure
from deduce.render.figure import Figure

RESULT = "result"


@dataclass(eq=False)
class Entry:
    """A step that is shown."""

    number: str
    step: Step
    after: list["Entry"]
    """The shown steps that it uses, directly or through folded ones."""
    clues: list[int]
    """The cells whose clues it uses in the same way."""
    places: list[str] = field(default_factory=list)
    """The values that are the point of the step, as `r1c2 = 7`."""
    placed: dict[int, int] = field(default_factory=dict)
    """The same, by the numbers of the cells and values."""
    settles: list[int] = field(default_factory=list)
    """The cells that it leaves with one option, and that have no step of their own."""
    inner: list["Entry"] = field(default_factory=list)
    worded: list[str] = field(default_factory=list)
    """The labels of the worded clues that it uses only through folded steps."""

    @property
    def supposed(self) -> bool:
        """Whether it lies in a sub-proof, and so holds only under a supposition."""
        return "." in self.number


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
        self.labels = {puzzle.constraints[number].name: label for number, label in worded(puzzle).items()}
        """Those of the worded clues, by the names of their constraints."""
        self._worded: dict[int, tuple[set[int], set[str]]] = {}
        """For each folded step, the cells that it narrows and the worded clues that it stands for."""
        self._order: list[Entry] = []
        self._told: dict[int, tuple[int, Basis]] = {}
        """The value of each cell that a step places, and that step's basis."""
        self.entries = self._fold(proof.steps, self.options, "", self.settled)
        read_off(puzzle, self.options)
        self.clues = self.clues_of(proof.steps)
        """The cells whose clues the proof reads."""
        self.ending = None if proof.why is None else self._ending(proof.why)
        """After one cell's steps: how they rule out each of its options."""

    def _fold(
        self, steps: Sequence[Step], options: list[int], prefix: str, opening: list[int]
    ) -> list[Entry]:
        entries: list[Entry] = []
        for step in steps:
            before = list(options) if step.subproof else options
            newly = self.apply(step, options)
            if step.rule == GIVEN:
                self._roots[step.id] = (0, mask(self.clues_of([step])))
            elif step.routine and step.removes:
                self._roots[step.id] = self._grounds(step.uses)
                if self.labels:
                    names = self._worded_under(step, options, newly) | self.labels.keys() & step.constraints
                    self._worded[step.id] = {self.cell_numbers[cell] for cell, _ in step.removes}, names
                (entries[-1].settles if entries else opening).extend(newly)
            else:
                places = self._places(
                    step, options, newly, partial=bool(prefix) or self.proof.why is not None
                )
                entry = self._entry(f"{prefix}{len(entries) + 1}", step)
                entry.places = self.facts(places, {cell: 1 << value for cell, value in places.items()})
                entry.placed, entry.settles = places, newly
                if under := self.labels and self._worded_under(step, options, newly) - set(step.constraints):
                    entry.worded = [label for name, label in self.labels.items() if name in under]
                entries.append(entry)
                self._roots[step.id] = (1 << len(self._order), 0)
                self._order.append(entry)
                if not prefix:
                    self._told |= {cell: (value, step.basis) for cell, value in places.items()}
                entry.inner = self._fold(step.subproof, before, f"{entry.number}.", [])
        whole = not prefix and self.proof.why is None
        for cells in [opening, *(entry.settles for entry in entries)]:
            cells[:] = [cell for cell in cells if whole and cell not in self._told and options[cell]]
        return entries

    def _grounds(self, uses: Iterable[int]) -> tuple[int, int]:
        shown = clues = 0
        for used in uses:
            shown |= self._roots[used][0]
            clues |= self._roots[used][1]
        return shown, clues

    def _entry(self, number: str, step: Step) -> Entry:
        shown, clues = self._grounds(step.uses)
        return Entry(number, step, [self._order[n] for n in members(shown)], list(members(clues)))

    def _worded_under(self, step: Step, options: Sequence[int], newly: Sequence[int]) -> set[str]:
        """Once a reader has been told a cell's value, the clues that narrowed it need no second mention."""

        def is_told(cell: int) -> bool:
            return cell < self.puzzle.board.base and cell not in newly and decided(options[cell]) is not None

        folded = (self._worded[used] for used in step.uses if used in self._worded)
        return {name for cells, names in folded if not all(map(is_told, cells)) for name in names}

    def _ending(self, name: str) -> Entry | None:
        cell = self.cell_numbers[name]
        removers = {value: s for s in reversed(self.proof.steps) for at, value in s.removes if at == name}
        if all(step.rule == GIVEN for step in removers.values()):
            return None
        losses: dict[int, list[str]] = {}
        for value, words in zip(self.puzzle.board.values, self.puzzle.board.names("value"), strict=True):
            if value in removers:
                losses.setdefault(self._roots[removers[value].id][0].bit_length(), []).append(words)
        reasons = [
            f"{listed(values)} " + (f"in step {self._order[last - 1].number}" if last else "to the clues")
            for last, values in sorted(losses.items())
        ]
        text = f"In all, {self.names[cell]} loses {'; '.join(reasons)}."
        if self.puzzle.board.domains[cell].bit_count() == 2 and len(losses) == 1 and 0 not in losses:
            text = f"Step {self._order[max(losses) - 1].number} decides {self.names[cell]}."
        step = Step.model_construct(
            rule=RESULT,
            basis=self.proof.cells[cell].basis,
            uses=[step.id for step in removers.values()],
            removes=[(name, value) for value in removers],
            text=text,
        )
        ending = self._entry(RESULT, step)
        ending.places = self.facts([cell])
        return ending

    def candidate(self, cell: str, value: str) -> Candidate:
        return self.cell_numbers[cell], self._value_numbers[value]

    def apply(self, step: Step, options: list[int]) -> list[int]:
        """Make the step's removals, and return the base cells that they decide."""
        changed = {}
        for name, value in step.removes:
            cell, bit = self.cell_numbers[name], 1 << self._value_numbers[value]
            if options[cell] & bit:
                options[cell] ^= bit
                changed[cell] = options[cell]
        base = self.puzzle.board.base
        return [cell for cell, left in changed.items() if cell < base and decided(left) is not None]

    def _places(self, step: Step, options: Sequence[int], newly: list[int], partial: bool) -> dict[int, int]:
        """The cells of the pattern whose value the step's last sentence is the first to tell. To rule out one
        of a cell's two values is to tell the other."""
        focus = newly if step.rule == SUPPOSE else [self.cell_numbers[name] for name in step.focus]
        alone = len(focus) == 1 and focus[0] not in self._told
        left = {cell: options[cell] for cell in focus if alone or cell in newly}
        if alone and partial:
            # A slice or a sub-proof may lack some that narrowed this cell. The value that leaves its peers tells.
            spread = mask(
                self._value_numbers[value]
                for cell, value in step.removes
                if self.cell_numbers[cell] != focus[0]
            )
            left[focus[0]] &= spread or -1
        conclusion = step.text.rpartition(". ")[2].casefold()
        names = self.puzzle.board.names("value")
        if not focus and "cannot" not in conclusion:
            left = {cell: options[cell] for cell in newly}
        either_or = [cell for cell in newly if self.puzzle.board.domains[cell].bit_count() == 2]
        return {cell: lowest(options[cell]) for cell in either_or} | {
            cell: value
            for cell, bits in left.items()
            if (value := decided(bits)) is not None
            and re.search(rf"(?<!\w){re.escape(names[value].casefold())}(?:e?s)?(?!\w)", conclusion)
        }

    def clues_of(self, steps: Iterable[Step]) -> list[int]:
        """The cells whose clues some steps read."""
        return [
            self.cell_numbers[cell] for step in steps if step.rule == GIVEN for cell, _ in step.removes[:1]
        ]

    def position(self) -> tuple[list[int], list[Standing]]:
        """The board at the end. For one cell's steps: every clue, what they place, and where they swap."""
        cells = self.proof.cells
        if self.proof.why is None:
            return self.options, [Standing(cell.basis, cell.shade) for cell in cells]
        options, shown = clue_position(self.puzzle)
        for cell, (value, basis) in self._told.items():
            if decided(options[cell]) is None:
                options[cell], shown[cell] = 1 << value, Standing(basis, None)
        for name in {name for entry in self.entries for swap in entry.step.swaps for name, _, _ in swap}:
            shown[self.cell_numbers[name]] = shown[self.cell_numbers[name]]._replace(swapped=True)
        asked = self.cell_numbers[self.proof.why]
        options[asked] = self.options[asked]
        shown[asked] = Standing(cells[asked].basis, None, asked=True)
        return options, shown

    def figure(self) -> Figure:
        options, standings = self.position()
        return figure(self.puzzle.scene(options), standings)

    def facts(
        self, cells: Iterable[int], options: Sequence[int] | Mapping[int, int] | None = None
    ) -> list[str]:
        """What is known of each cell, at the end or in `options`: `r1c2 = 7`, or `r1c2 = 3/7`."""
        board = self.puzzle.board
        known = self.options if options is None else options
        return [board.brief(cell, list(members(known[cell])), kept=True) for cell in dict.fromkeys(cells)]

    def gist(self, entry: Entry) -> list[str]:
        """A step's conclusion in symbols."""
        if not entry.step.removes:
            return ["contradiction"]
        if entry.places:
            return entry.places
        lost: dict[int, list[int]] = {}
        for cell, value in (self.candidate(*names) for names in entry.step.removes):
            lost.setdefault(cell, []).append(value)
        return [self.puzzle.board.brief(cell, values, kept=False) for cell, values in lost.items()]

    def opening(self, most: int | None = None) -> str:
        """What the clues decide before the first numbered step, if anything."""
        return f"The clues at once leave {listed(self.facts(self.settled), most)}." if self.settled else ""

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
    return listing(items)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
