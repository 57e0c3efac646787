import subprocess
import sys

import pytest

from deduce.model.errors import InputError
from deduce.proof import load, loading
from tests.proof.building import anchored, solved, what_if


def test_a_saved_proof_reads_back():
    for proof in (anchored(), what_if(32)[0]):
        assert load("\ufeff" + proof.model_dump_json(indent=1).replace("\n", "\r\n")) == proof


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: "", "invalid JSON"),
        (lambda text: text[:-9], "line 1 column"),
        (lambda text: "[]", "should be an object"),
        (lambda text: "{}", "format is missing"),
        (lambda text: text.replace('"id":2,', '"id":"2",'), r"at steps\[1\].id"),
        (lambda text: '{"steps":' + '[{"subproof":' * 9999, "nests too deeply"),
    ],
)
def test_a_damaged_file(damage, reason):
    with pytest.raises(InputError, match=reason):
        load(damage(solved().model_dump_json()))


def test_limits(monkeypatch):
    with pytest.raises(InputError, match="more than 32 deep"):
        load(what_if(33)[0].model_dump_json())
    monkeypatch.setattr(loading, "MAX_CHARACTERS", 10)
    with pytest.raises(InputError, match="the limit is 10"):
        load(solved().model_dump_json())


def test_the_checker_stands_alone():
    code = (
        "import sys; from deduce.proof import load, verify; assert verify(load(sys.stdin.read())).valid;"
        "print([name for name in ('deduce.engine', 'deduce.language', 'networkx') if name in sys.modules])"
    )
    text = anchored().model_dump_json()
    done = subprocess.run(
        [sys.executable, "-c", code], input=text, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"
