"""Which kinds a list of rules is meant for, when the user has not said."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from deduce import kinds
from deduce.language.rule import Rule
from deduce.language.selection import select
from deduce.model.errors import InputError
from deduce.model.kind import Kind
from deduce.model.knowledge import Assumption

Selection = tuple[Kind, list[Rule]]


def selections(
    kind: str | None, rules: str | Sequence[str] | None, assume: Assumption | None
) -> list[Selection]:
    """The rules that `--rules` and `--assume` choose, for the kind or for each that has them."""
    return fitting(kind, lambda each: select(each, rules, assume))


def fitting(kind: str | None, load: Callable[[Kind], list[Rule]]) -> list[Selection]:
    """The kinds for which some rules load. If a user's rules have examples, those decide among them."""
    if kind:
        return [(kinds.get(kind), load(kinds.get(kind)))]
    found: list[Selection] = []
    errors: dict[str, list[str]] = {}
    for each in map(kinds.get, kinds.names()):
        try:
            found.append((each, load(each)))
        except InputError as error:
            errors.setdefault(str(error), []).append(each.name)
    if not found:
        lines = (f"For {', '.join(names)}: {error}" for error, names in errors.items())
        raise InputError("\n".join(errors if len(errors) == 1 else lines))
    shown = _kinds_of_examples([rule for rule in found[0][1] if not rule.pack.shipped])
    if shown and shown.isdisjoint(each for each, _ in found):
        load(min(shown, key=lambda each: each.name))  # raises the error that concerns the author
    return [selection for selection in found if selection[0] in shown] or found


def _kinds_of_examples(rules: Sequence[Rule]) -> set[Kind]:
    texts = {rule.pack.header.puzzle for rule in rules}
    texts |= {example.puzzle for rule in rules for example in (*rule.entry.fires, *rule.entry.quiet)}
    found = set()
    for text in filter(None, texts):
        with suppress(InputError):
            found.add(kinds.recognise(text))
    return found
