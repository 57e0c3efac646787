"""The choices that a user has about a document."""

from dataclasses import dataclass

from deduce.model.errors import InputError, choices

DETAILS = ("key", "usual", "all")
PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Style:
    detail: str = "usual"
    """`key` tells only the key steps, `usual` every step, and `all` draws a board for each."""
    paper: str = "a4"
    title: str | None = None
    formal: bool = False
    """Whether to add the proof as implications."""

    def __post_init__(self) -> None:
        for name, chosen, known in (("detail", self.detail, DETAILS), ("paper", self.paper, PAPERS)):
            if chosen not in known:
                raise InputError(f"There is no {name} '{chosen}'. {choices(str(chosen), known)}")
