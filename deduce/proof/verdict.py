"""What the checker concludes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One fault in a proof. A fault in what it claims as a whole has no step."""

    reason: str
    step: int | None = None
    rule: str | None = None

    def __str__(self) -> str:
        where = "The proof" if self.step is None else f"Step {self.step} ({self.rule})"
        return f"{where}: {self.reason}."


@dataclass(frozen=True)
class Verdict:
    problems: tuple[Problem, ...]

    @property
    def valid(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems)) or "The proof is valid."
