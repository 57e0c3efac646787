"""What a worker keeps between requests, so that a step or a move repeats no work. Any worker can rebuild it."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path

import deduce
from deduce.model.knowledge import LEVELS
from deduce.web.forms import Setup

OWN = "my-rules.toml"


@contextmanager
def rule_file(text: str) -> Iterator[str]:
    """The path of a file that holds some rules. Errors call it by its name alone."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, OWN)
        path.write_text(text, encoding="utf-8", errors="replace")
        try:
            yield str(path)
        except deduce.InputError as error:
            raise deduce.InputError(str(error).replace(str(path), OWN)) from None


class Desk:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.puzzle = deduce.parse(setup.puzzle, setup.kind)
        self.easel = deduce.Easel(self.puzzle)
        self.shipped = {rule.id: rule for rule in deduce.rules(self.puzzle.kind) if rule.level}
        for name in setup.rules or ():
            if name not in self.shipped:
                raise deduce.InputError(f"{self.puzzle.kind} has no rule '{name}'.")
        if setup.rules == () and not setup.own:
            raise deduce.InputError("Tick at least one rule.")

    def ids(self, name: str) -> list[str]:
        return [rule.id for rule in deduce.rules(self.puzzle.kind, name)]

    def _named(self, ids: Sequence[str]) -> list[str]:
        """The same rules, with a level's name in place of its ids."""
        whole = [level for level in LEVELS if set(self.ids(level)) <= set(ids)][-1:]
        return [*whole, *(name for name in ids if not whole or name not in self.ids(whole[0]))]

    @contextmanager
    def rules(self, supposing: bool = True, assuming: bool = True) -> Iterator[list[str] | None]:
        """The ticked rules, for `--rules`. The user's own are in a file for as long as this lasts."""
        chosen = None
        if self.setup.rules is not None:
            ticked = [self.shipped[name] for name in self.setup.rules]
            ids = [
                r.id for r in ticked if (supposing or r.level != "what-if") and (assuming or not r.assumes)
            ]
            chosen = self._named(ids) or ["trivial", "-trivial"]
        if not self.setup.own:
            yield chosen
            return
        with rule_file(self.setup.own) as path:
            yield [*(chosen or ["what-if" if supposing else "expert"]), path]

    @cached_property
    def proof(self) -> deduce.Proof:
        with self.rules() as rules:
            return deduce.solve(self.puzzle, rules=rules)

    @cached_property
    def _review(self) -> deduce.Review:
        """What-if would pass any true guess, so it never marks a move."""
        with self.rules(supposing=False) as rules:
            review = deduce.review(self.puzzle, rules=rules)
            if self.setup.own:
                review.hint()  # which reads the rules, while their file is there
            return review

    def review(self, moves: Sequence[str]) -> deduce.Review:
        """The review of these moves. Those that it has marked already are not marked again."""
        review = self._review
        played = [mark.move for mark in review.marks]
        same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(played, moves, strict=False))))
        review.withdraw(*range(same + 1, len(played) + 1))
        for move in moves[same:]:
            review.play(move)
        return review


@lru_cache(maxsize=8)
def _desk(setup: Setup) -> Desk:
    return Desk(setup)


def desk(query: Setup) -> Desk:
    return _desk(Setup(puzzle=query.puzzle, kind=query.kind, rules=query.rules, own=query.own))
