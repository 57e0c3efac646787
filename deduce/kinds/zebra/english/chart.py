"""A parser for context-free grammars over a lattice. It finds every parse, and what each costs."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

Context = TypeVar("Context")
Action = Callable[..., Iterable[Any]]
"""Takes the context and a value for each symbol (None for an absent one), and gives each meaning that they have."""

MAX_PARSES = 2000
"""How many meanings the phrases that start at one word may have."""


class TooAmbiguous(Exception):
    pass


class Edge(NamedTuple):
    """One way to take some words: as a terminal symbol."""

    symbol: str
    start: int
    end: int
    value: Any = None
    cost: int = 0


class Lattice(NamedTuple):
    edges: Sequence[Edge]
    passes: Sequence[int | None]
    """For each word, the cost of taking it as mere description; None if it must be part of a terminal."""


class _Production(NamedTuple):
    symbols: tuple[str, ...]
    present: tuple[bool, ...]
    action: Action
    cost: int


class Grammar(Generic[Context]):
    """Terminals are in capitals, and `?` follows a symbol that may be absent. No rule may be left-recursive."""

    def __init__(self) -> None:
        self.productions: dict[str, list[_Production]] = {}

    def rule(self, head: str, *bodies: str, cost: int = 0) -> Callable[[Action], Action]:
        def register(action: Action) -> Action:
            for symbols in map(str.split, bodies):
                for present in product(*((True, False)[: 1 + name.endswith("?")] for name in symbols)):
                    kept = tuple(
                        name.rstrip("?") for name, there in zip(symbols, present, strict=True) if there
                    )
                    self.productions.setdefault(head, []).append(_Production(kept, present, action, cost))
            return action

        return register


class Chart(Generic[Context]):
    """A terminal takes in the descriptive words before it, and its value is its `Edge`."""

    def __init__(self, grammar: Grammar[Context], lattice: Lattice, context: Context) -> None:
        self._grammar, self._passes, self._context = grammar, lattice.passes, context
        self._edges: dict[str, list[Edge]] = {}
        for edge in lattice.edges:
            self._edges.setdefault(edge.symbol, []).append(edge)
        self._found: dict[tuple[str, int], dict[tuple[int, Hashable], int]] = {}
        self.furthest = 0
        """The end of the last terminal that any rule has taken."""

    def cheapest(self, symbol: str) -> list[Any]:
        """The meanings of the whole lattice that cost least."""
        costs: dict[Hashable, int] = {}
        for (end, meaning), cost in self._parses(symbol, 0).items():
            if (rest := self._passing(end, len(self._passes))) is not None:
                costs[meaning] = min(cost + rest, costs.get(meaning, cost + rest))
        return [meaning for meaning, cost in costs.items() if cost == min(costs.values())]

    def _passing(self, start: int, end: int) -> int | None:
        costs = self._passes[start:end]
        return None if start > end or None in costs else sum(filter(None, costs))

    def _parses(self, symbol: str, start: int) -> dict[tuple[int, Hashable], int]:
        if (symbol, start) not in self._found:
            found: dict[tuple[int, Hashable], int] = {}
            for end, meaning, cost in self._derive(symbol, start):
                found[end, meaning] = min(cost, found.get((end, meaning), cost))
                if len(found) > MAX_PARSES:
                    raise TooAmbiguous
            self._found[symbol, start] = found
        return self._found[symbol, start]

    def _derive(self, symbol: str, start: int) -> Iterator[tuple[int, Hashable, int]]:
        for edge in self._edges.get(symbol, ()):
            if (cost := self._passing(start, edge.start)) is not None:
                self.furthest = max(self.furthest, edge.end)
                yield edge.end, edge, cost + edge.cost
        for production in self._grammar.productions.get(symbol, ()):
            if all(name in self._edges or not name.isupper() for name in production.symbols):
                for end, values, cost in self._sequences(production.symbols, start):
                    taken = iter(values)
                    arguments = [next(taken) if there else None for there in production.present]
                    for meaning in production.action(self._context, *arguments):
                        yield end, meaning, cost + production.cost

    def _sequences(self, symbols: Sequence[str], start: int) -> list[tuple[int, tuple[Hashable, ...], int]]:
        partial: list[tuple[int, tuple[Hashable, ...], int]] = [(start, (), 0)]
        for symbol in symbols:
            partial = [
                (end, (*values, value), cost + more)
                for at, values, cost in partial
                for (end, value), more in self._parses(symbol, at).items()
            ]
            if len(partial) > MAX_PARSES * 10:
                raise TooAmbiguous
        return partial
