"""What `solvable` found, in words."""

from decimal import Decimal

from deduce.analysis.solvable.finding import Finding

_LONGEST = 60
"""The most digits of a determinant that a sentence spells out."""


def headline(finding: Finding) -> str:
    if finding.solvable is None:
        return "Unknown: the search ran out of time."
    if finding.solvable:
        return "Yes: every puzzle on this board has exactly one solution."
    return "No: some puzzles on this board have several solutions."


def digits_of(number: int) -> int:
    """`str` refuses very long numbers."""
    return Decimal(number).adjusted() + 1


def grounds(finding: Finding, cells: int) -> str:
    matrix = f"Its {cells}×{cells} adjacency matrix"
    if finding.determinant:
        digits = digits_of(finding.determinant)
        value = (
            f"determinant {finding.determinant}"
            if digits <= _LONGEST
            else f"a determinant of {digits} digits"
        )
        return f"{matrix} has {value}. That is not 0, so the clues can be turned back into the solution."
    singular = f"{matrix} has determinant 0 and rank {finding.rank}"
    if finding.fillings:
        return f"{singular}, and these two boards have the same clues."
    if finding.solvable:
        return (
            f"{singular}, which does not settle it. Two boards with the same clues would differ by a vector of "
            "-1s, 0s and 1s in its kernel, and a complete search shows that there is none."
        )
    return f"{singular}, which does not settle it. Allow the search longer with --timeout."
