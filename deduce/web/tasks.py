"""What the page can ask for. These run in worker processes."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import NamedTuple

import deduce
from deduce.api.moves import KIND, PuzzleOfMoves
from deduce.model.knowledge import LEVELS
from deduce.web import lab, swapping
from deduce.web.desk import OWN, Desk, desk
from deduce.web.forms import Data, Order, Query, Turn

MEDIA = {"pdf": "application/pdf", "html": "application/octet-stream", "json": "application/json"}


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = MEDIA["json"]


def catalogue() -> Data:
    examples = [{"name": name, "kind": puzzle.kind} for name, puzzle in deduce.examples().items()]
    examples.append({"name": KIND, "kind": KIND})
    kinds = list(dict.fromkeys(each["kind"] for each in examples))
    return {"kinds": kinds, "levels": LEVELS, "examples": examples}


def generate(order: Order) -> Data:
    if order.kind == KIND:
        return swapping.generate(order)
    made = deduce.generate(order.kind, seed=order.seed, size=order.size, level=order.level)
    return {"puzzle": made.text, "kind": made.kind, "seed": made.seed}


def _open(at: Desk, _: Query) -> Data:
    default = set(at.ids("what-if"))
    rules = [
        {key: getattr(rule, key) for key in ("id", "level", "assumes", "why")} | {"on": rule.id in default}
        for rule in at.shipped.values()
    ]
    return {
        "kind": at.puzzle.kind,
        "puzzle": at.puzzle.text,
        "svg": at.easel.clues(),
        "spots": [spot._asdict() for spot in at.easel.spots()],
        "instructions": at.puzzle.model.instructions,
        "clues": _clues(at),
        "rules": rules,
    }


def _clues(at: Desk, review: deduce.Review | None = None) -> list[Data]:
    return [clue._asdict() for clue in at.easel.worded_clues(review)]


def _told(at: Desk, proof: deduce.Proof) -> Data:
    return {
        "opening": at.easel.opening(proof),
        "steps": [[line._asdict() for line in step] for step in at.easel.lines(proof)],
        "ending": at.easel.ending(proof),
        "svg": at.easel.result(proof).svg,
    }


def _solve(at: Desk, _: Query) -> Data:
    return _told(at, at.proof) | {"level": at.proof.level, "valid": deduce.verify(at.proof).valid}


def _level(at: Desk, _: Query) -> Data:
    return {"level": at.proof.level}


def _step(at: Desk, query: Query) -> Data:
    return at.easel.step(at.proof, query.step)._asdict()


def _why(at: Desk, query: Query) -> Data:
    proof = at.proof.why(query.cell or "")
    return _told(at, proof) | {"dag": proof.render("svg").decode()}


def _take(turn: Turn, review: deduce.Review) -> None:
    """A new value replaces the cell's old one, and striking a candidate again restores it."""
    left = [(number, facts[turn.cell]) for number, facts in enumerate(review.claims, 1) if turn.cell in facts]
    if turn.value is None:
        review.withdraw(*(number for number, _ in left))
        return
    placed = [number for number, options in left if options.bit_count() == 1]
    if not turn.strike:
        review.withdraw(*placed)
        review.place(turn.cell, turn.value)
    elif struck := [n for n, options in left if n not in placed and not options >> min(turn.value, 64) & 1]:
        review.withdraw(*struck)
    else:
        review.eliminate(turn.cell, turn.value)


def _play(at: Desk, query: Query) -> Data:
    review = at.review(query.moves)
    if query.turn:
        _take(query.turn, review)
    if query.typed and not review.play(query.typed):
        raise deduce.InputError(f"{query.typed[:60]!r} names no cell, so it is not a move.")
    hint = review.hint() if query.stage else None
    return {
        "marks": list(map(asdict, review.marks)),
        "svg": at.easel.work(review, query.pencil, hint.cells if hint else ()),
        "entries": at.easel.entries(review),
        "clues": _clues(at, review),
        "hint": hint and {"stages": hint.stages[: query.stage], "more": query.stage < len(hint.stages)},
        "ending": ("It is proved, too." if review.complete else "Some moves were not justified.")
        * review.finished,
    }


def _needs(at: Desk, _: Query) -> Data:
    with at.rules(supposing=False, assuming=False) as rules:
        found = deduce.needs(at.puzzle, rules=rules)
        sections = json.dumps([section._asdict() for section in found.sections()])
    if rules and at.setup.own:
        sections = sections.replace(json.dumps(rules[-1])[1:-1], OWN)
    return {"verdict": found.verdict, "sections": json.loads(sections), "svg": found.board().svg()}


def _download(at: Desk, query: Query) -> bytes:
    proof = at.proof.why(query.cell) if query.cell else at.proof
    return proof.render(query.form, deduce.Style(paper=query.paper, title=query.title))


OF_PUZZLES: dict[str, Callable[[Desk, Query], Data | bytes]] = {
    "open": _open,
    "level": _level,
    "solve": _solve,
    "step": _step,
    "why": _why,
    "play": _play,
    "needs": _needs,
    "download": _download,
    "source": lab.source,
    "fires": lab.fires,
    "sound": lab.sound,
    "order": lab.order,
}


def _of_puzzle(name: str, query: Query) -> Data | bytes:
    try:
        return OF_PUZZLES[name](desk(query), query)
    except PuzzleOfMoves:
        return swapping.task(name, query)


def answer(name: str, form: Order | Query | None = None) -> Reply:
    try:
        if isinstance(form, Query):
            found = _of_puzzle(name, form)
            if isinstance(found, bytes):
                return Reply(found, media_type=MEDIA[form.form])
        else:
            found = generate(form) if form else catalogue()
    except deduce.InputError as error:
        return Reply(json.dumps({"error": str(error)}).encode(), 400)
    return Reply(json.dumps(found).encode())
