"""Explains a firing of a chain rule."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from deduce.engine.explain.deduction import Deduction, Gone
from deduce.engine.explain.matches import bound, focus, sentence, trigger
from deduce.engine.explain.needs import Need, either, fact
from deduce.engine.explain.premises import Premises
from deduce.engine.explain.sentences import filled, outcome
from deduce.engine.firing import Firing, merged
from deduce.engine.knowledge import Knowledge
from deduce.language.rule import Rule
from deduce.model.bits import members


class _Claim(NamedTuple):
    value: int
    cells: int
    """The cells that the link names, whether or not they still have the value."""
    live: int


class _Link(NamedTuple):
    false: _Claim
    true: _Claim
    need: Need
    reason: str
    focus: list[int]


def _read_link(rule: Rule, notes: Iterator[int], knowledge: Knowledge) -> _Link:
    pattern = rule.links[next(notes)].pattern
    false_side = next(notes)
    premises = bound(pattern, notes, knowledge)
    need = trigger(pattern, premises)
    claims = []
    for claim in pattern.claims:
        value, cells = map(premises.value, claim)
        need += premises.cannot(claim.cells, "rises")
        claims.append(_Claim(value, cells, cells & knowledge.m.places[value]))
    reason = filled(pattern.say, premises)
    return _Link(claims[false_side], claims[1 - false_side], need, reason, focus(pattern, premises))


def _conflict(first: _Claim, second: _Claim, premises: Premises) -> Need:
    """Why two claims cannot both be true: of any two of their candidates, one is gone or the two conflict."""
    need: Need = []
    for one in members(first.cells):
        for other in members(second.cells):
            sides = ((first, one), (second, other))
            ways: list[Need] = [
                [fact(cell, claim.value)] for claim, cell in sides if not claim.live >> cell & 1
            ]
            if first.value != second.value:
                ways += [[]] if one == other else []
            elif one != other and (backed := premises.backing("peers", one, other)):
                ways.append(backed)
            need += either(*ways)
    return need


def explain_chain(firing: Firing, knowledge: Knowledge) -> Deduction:
    notes = iter(firing.notes)
    links = [_read_link(firing.rule, notes, knowledge) for _ in range(next(notes))][::-1]
    premises = Premises(knowledge, {})
    need = [part for link in links for part in link.need]
    need += (
        part for before, after in pairwise(links) for part in _conflict(before.true, after.false, premises)
    )
    ends = links[0].false, links[-1].true
    board = knowledge.puzzle.board
    reason = sentence(firing.rule.pattern.say, premises, _story(links, knowledge))

    def text(removed: Gone) -> str:
        return f"{reason} Either way, {outcome(board, removed)}."

    def target_need(cell: int, value: int) -> Need:
        return [
            part for end in ends for part in _conflict(_Claim(value, 1 << cell, 1 << cell), end, premises)
        ]

    claims = [claim for link in links for claim in (link.false, link.true)]
    chain = [[(cell, claim.value) for cell in members(claim.live)] for claim in claims]
    cells = sorted({cell for link in links for cell in link.focus})
    return Deduction(firing.rule, need, merged(firing.removed), text, target_need, focus=cells, chain=chain)


def _story(links: list[_Link], knowledge: Knowledge) -> str:
    def words(claim: _Claim) -> str:
        cells = list(members(claim.live or claim.cells))
        return knowledge.puzzle.board.claim(cells, [claim.value], "either") if cells else "nothing holds"

    steps = "; then ".join(f"{words(link.true)} ({link.reason})" for link in links)
    return f"Perhaps {words(links[0].false)}. If not, {steps}."
