import networkx
import pytest

from deduce import kinds
from deduce.model.errors import InputError
from deduce.proof import verify
from deduce.proof.dag import graph, why
from tests.proof.building import EASY, POCKET, anchored, solved, what_if


def test_each_slice_verifies_and_holds_only_what_its_cell_needs():
    proof, puzzle = anchored(), kinds.read(POCKET)
    dag = graph(proof)
    for number, cell in enumerate(proof.cells):
        part = why(proof, puzzle, cell.name)
        assert verify(part).valid
        assert part.why == cell.name
        assert (part.cells[number].options, part.cells[number].basis) == (cell.options, cell.basis)
        ends = {step.id for step in part.steps if any(name == cell.name for name, _ in step.removes)}
        assert {step.id for step in part.steps} == ends.union(*(networkx.ancestors(dag, end) for end in ends))


def test_a_clue_needs_only_itself():
    part = why(solved(), kinds.read(EASY), "R1C1")
    assert ([step.rule for step in part.steps], part.answer) == (["given"], "3" + "." * 80)
    assert verify(part).valid
    for change in ({"why": None}, {"why": "x"}, {"status": "contradiction"}, {"puzzle": "3" + "." * 80}):
        assert not verify(part.model_copy(update=change)).valid


def test_an_unknown_cell():
    with pytest.raises(InputError, match="no cell 'r0c1'"):
        why(solved(), kinds.read(EASY), "r0c1")


def test_the_graph_holds_sub_proofs():
    proof, step = what_if(2)
    dag = graph(proof)
    supposed, inner, clash = step.subproof
    assert networkx.is_directed_acyclic_graph(dag)
    assert set(dag.predecessors(step.id)) == {1, clash.id}
    parents = [dag.nodes[each.id]["parent"] for each in (step, supposed, inner.subproof[0])]
    assert parents == [None, step.id, inner.id]
