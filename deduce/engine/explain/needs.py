"""What a conclusion needs, with the choices still open: often a fact or a constraint would do equally well."""

from collections import defaultdict
from collections.abc import Callable, Iterator

Atom = int
"""A candidate that is gone (see `fact`), or the complement `~n` of a constraint's number."""

Need = list["Atom | tuple[Need, ...]"]
"""All of its parts are needed. A part that is a tuple needs any one of its members."""


def fact(cell: int, value: int) -> Atom:
    return cell << 6 | value


def candidate(atom: Atom) -> tuple[int, int]:
    return atom >> 6, atom & 63


def either(*ways: Need) -> Need:
    if not all(ways):
        return []
    return ways[0] if len(ways) == 1 else [ways]


def renamed(need: Need, rename: Callable[[Atom], Atom | None]) -> Need | None:
    """The need in other terms, without the ways that use a fact which has no new name. None if no way is left."""
    parts: Need = []
    for part in need:
        if isinstance(part, tuple):
            ways = [way for way in (renamed(way, rename) for way in part) if way is not None]
            if not ways:
                return None
            parts += either(*ways)
        elif (atom := part if part < 0 else rename(part)) is None:
            return None
        else:
            parts.append(atom)
    return parts


def settle(need: Need) -> set[Atom]:
    """Atoms that meet the need, none of which can be dropped. It would rather cite a constraint than a fact."""
    chosen = {part for part in need if not isinstance(part, tuple)}
    choices: dict[Atom, Need] = defaultdict(list)
    for part in {id(part): part for part in need if isinstance(part, tuple)}.values():
        if not _met([part], chosen):
            for atom in set(atoms_in([part])) - chosen:
                choices[atom].append(part)
    chosen.update(choices)
    for atom in sorted(choices, key=lambda atom: (atom < 0, len(choices[atom]), -abs(atom))):
        chosen.remove(atom)
        if not _met(choices[atom], chosen):
            chosen.add(atom)
    return chosen


def _met(need: Need, chosen: set[Atom]) -> bool:
    for part in need:
        if isinstance(part, tuple):
            for way in part:
                if _met(way, chosen):
                    break
            else:
                return False
        elif part not in chosen:
            return False
    return True


def atoms_in(need: Need) -> Iterator[Atom]:
    for part in need:
        if isinstance(part, tuple):
            for way in part:
                yield from atoms_in(way)
        else:
            yield part
