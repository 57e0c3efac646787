"""The shortest chain of links that rules out a candidate.

A claim says that one of some cells has some value, and a link says that one of two claims is true. Two claims
conflict if all their candidates do. Suppose a target candidate: a claim in conflict with it is false, so the
claim linked to that one is true, so one in conflict with that is false, and so on. If a true claim conflicts
with the target, the target is false. The search follows all targets of one value at once, as sets of cells.
"""

from deduce.engine.builtins.reach import Peers
from deduce.engine.runtime.memory import SETTINGS, Ints, Sets, bit, call
from deduce.engine.runtime.state import fired, note, remove_from_all
from deduce.model.bits import lowest, members
from deduce.model.puzzle import Board

__all__ = ["link", "shortest_chain"]
TABLES = ("peers", "every_cell")

MOST, MODE, FIRST_LINK, LINK_COUNT = range(SETTINGS)
WITHIN_CELLS, LINKED = 1, 2
NONE = -1


class Scratch(Peers):
    every_cell: Sets

    claims: int
    claim_value: Ints
    claim_cells: Sets
    claim_sees: Sets
    bucket: Ints
    """The last claim with each value and lowest cell. `claim_next` leads to the earlier ones."""
    claim_next: Ints
    claim_end: Ints
    """A link end at each claim; `end_next` leads to the others. Ends 2n and 2n + 1 make link n."""
    claim_rivals: Ints
    """Where a claim's list of conflicting claims starts in `rivals`, once it has been needed."""
    rivals: Ints
    rivals_end: int

    link_slot: int
    ends: int
    end_claim: Ints
    end_next: Ints
    end_note: Ints
    """For end 2n, where link n's bindings start in the notes; for end 2n + 1, its slot."""

    false_for: Sets
    true_for: Sets
    newly_false: Sets
    newly_true: Sets
    """For each claim, the targets that make it false or true, and those that have just come to."""
    made_false_by: Ints
    made_true_by: Ints
    falsified: Ints
    verified: Ints
    hits: Sets
    last_claim: int


def scratch(board: Board, room: int) -> dict[str, int]:
    """Every other array has `room` entries."""
    return {"bucket": len(board.values) * (len(board.cells) + 1), "hits": 1}


def link(m: Scratch, value: int, cells: int, other_value: int, other_cells: int) -> None:
    """Records a link, whose bindings the caller notes next."""
    end = m.ends
    if end + 2 >= m.room:
        m.full = 1
        return
    add_end(m, end, value, cells & m.places[value])
    add_end(m, end + 1, other_value, other_cells & m.places[other_value])
    m.end_note[end] = m.notes_end
    m.end_note[end + 1] = m.link_slot
    m.ends = end + 2


def add_end(m: Scratch, end: int, value: int, cells: int) -> None:
    key = value * (m.cell_count + 1) + (lowest(cells) if cells else m.cell_count)
    claim = m.bucket[key]
    while claim != NONE and m.claim_cells[claim] != cells:
        claim = m.claim_next[claim]
    if claim == NONE:
        claim = m.claims
        m.claims = claim + 1
        sees = m.every_cell[0]
        for cell in members(cells):
            sees &= m.peers[cell]
        m.claim_value[claim] = value
        m.claim_cells[claim] = cells
        m.claim_sees[claim] = sees
        m.claim_end[claim] = m.claim_rivals[claim] = NONE
        m.claim_next[claim] = m.bucket[key]
        m.bucket[key] = claim
    m.end_claim[end] = claim
    m.end_next[end] = m.claim_end[claim]
    m.claim_end[claim] = end


def setting(m: Scratch, which: int) -> int:
    return m.settings[m.rule * SETTINGS + which]


def conflicts(m: Scratch, claim: int, value: int) -> int:
    """The places of a value that conflict with a claim."""
    cells = m.claim_cells[claim]
    if value == m.claim_value[claim] or not cells:
        return m.claim_sees[claim] & m.places[value]
    return cells & m.places[value] if setting(m, MODE) & WITHIN_CELLS and not cells & cells - 1 else cells & 0


def may_pass(m: Scratch, claim: int, rival: int) -> bool:
    if not setting(m, MODE) & LINKED:
        return True
    end = m.claim_end[claim]
    while end != NONE and m.end_claim[end ^ 1] != rival:
        end = m.end_next[end]
    return end != NONE


def rivals_of(m: Scratch, claim: int) -> int:
    """Where the claims that conflict with this one start in `rivals`. The list ends with NONE."""
    if m.claim_rivals[claim] == NONE:
        if m.rivals_end + m.claims >= m.room:
            m.full = 1
            return 0
        m.claim_rivals[claim] = end = m.rivals_end
        cells = m.claim_cells[claim]
        values = m.options[lowest(cells)] if cells and not cells & cells - 1 else 1 << m.claim_value[claim]
        for value in members(values):
            beaten = conflicts(m, claim, value)
            for cell in members(beaten):
                rival = m.bucket[value * (m.cell_count + 1) + cell]
                while rival != NONE:
                    if not m.claim_cells[rival] & ~beaten and may_pass(m, claim, rival):
                        m.rivals[end] = rival
                        end += 1
                    rival = m.claim_next[rival]
        m.rivals[end] = NONE
        m.rivals_end = end + 1
    return m.claim_rivals[claim]


def search(m: Scratch, value: int, targets: int, most: int) -> int:
    """The fewest links, up to `most`, that rule out one of the targets; or 0. `hits` has those ruled out."""
    falsified = 0
    for claim in range(m.claims):
        m.true_for[claim] = m.newly_true[claim] = 0
        m.false_for[claim] = m.newly_false[claim] = conflicts(m, claim, value) & targets
        m.made_false_by[claim] = NONE
        if m.false_for[claim]:
            m.falsified[falsified] = claim
            falsified += 1
    length = 0
    while falsified and length < most:
        length += 1
        verified = follow_links(m, falsified)
        m.hits[0] = 0
        for place in range(verified):
            claim = m.verified[place]
            hit = m.newly_true[claim] & conflicts(m, claim, value)
            if hit:
                m.hits[0] |= hit
                m.last_claim = claim
        if m.hits[0]:
            return length
        falsified = follow_conflicts(m, verified) if length < most else 0
    return 0


def follow_links(m: Scratch, falsified: int) -> int:
    verified = 0
    for place in range(falsified):
        claim = m.falsified[place]
        targets = m.newly_false[claim]
        m.newly_false[claim] = 0
        end = m.claim_end[claim]
        while end != NONE:
            other = m.end_claim[end ^ 1]
            news = targets & ~m.true_for[other]
            if news:
                if not m.newly_true[other]:
                    m.verified[verified] = other
                    verified += 1
                m.newly_true[other] |= news
                m.true_for[other] |= news
                m.made_true_by[other] = end
            end = m.end_next[end]
    return verified


def follow_conflicts(m: Scratch, verified: int) -> int:
    falsified = 0
    for place in range(verified):
        claim = m.verified[place]
        targets = m.newly_true[claim]
        m.newly_true[claim] = 0
        entry = rivals_of(m, claim)
        while m.rivals[entry] != NONE:
            rival = m.rivals[entry]
            news = targets & ~m.false_for[rival]
            if news:
                if not m.newly_false[rival]:
                    m.falsified[falsified] = rival
                    falsified += 1
                m.newly_false[rival] |= news
                m.false_for[rival] |= news
                m.made_false_by[rival] = claim
            entry += 1
    return falsified


def collect_links(m: Scratch) -> None:
    m.claims = m.ends = 0
    m.rivals[0] = NONE
    m.rivals_end = 1
    for key in range(m.value_count * (m.cell_count + 1)):
        m.bucket[key] = NONE
    for slot in range(setting(m, FIRST_LINK), setting(m, FIRST_LINK) + setting(m, LINK_COUNT)):
        m.link_slot = slot
        m.guards = m.guards_of[slot]
        call(m, slot, 0, 0)
    m.end_note[m.ends] = m.notes_end


def conclude(m: Scratch, length: int) -> None:
    """Notes the chain that a search for one target has found, last link first, and removes all that conflicts
    with both its ends. Each link is noted as its place in the rule, the side that is false, and its bindings."""
    note(m, length)
    true_claim = false_claim = m.last_claim
    for _ in range(length):
        end = m.made_true_by[true_claim]
        note(m, m.end_note[end | 1] - setting(m, FIRST_LINK))
        note(m, end & 1)
        for entry in range(m.end_note[end & ~1], m.end_note[(end | 1) + 1]):
            note(m, m.notes[entry])
        false_claim = m.end_claim[end]
        true_claim = m.made_false_by[false_claim]
    for value in range(m.value_count):
        remove_from_all(m, conflicts(m, false_claim, value) & conflicts(m, m.last_claim, value), 1 << value)


def shortest_chain(m: Scratch) -> int:
    """Fires the shortest chain. When listing, logs the shortest for each candidate that has one."""
    first_note, first_step = m.notes_end, m.steps
    collect_links(m)
    link_notes = m.notes_end - first_note
    most, best_value, best_target = setting(m, MOST), NONE, NONE
    for value in range(m.value_count):
        targets = m.places[value]
        while not m.full:
            length = search(m, value, targets, most)
            if not length:
                break
            best_value, best_target = value, lowest(m.hits[0])
            if m.listing:
                targets ^= bit(best_target)
                fire(m, best_value, best_target)
            else:
                most = length - 1
                break
    if best_value != NONE and not m.listing:
        fire(m, best_value, best_target)
    if m.full:
        return 1
    m.notes_end -= link_notes
    for entry in range(first_note, m.notes_end):
        m.notes[entry] = m.notes[entry + link_notes]
    for step in range(first_step, m.steps):
        m.step_notes[step] -= link_notes
    return best_value != NONE and not m.listing


def fire(m: Scratch, value: int, target: int) -> None:
    length = search(m, value, bit(target), setting(m, MOST))
    if not m.full:
        conclude(m, length)
        fired(m)
