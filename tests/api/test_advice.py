"""A suggested command must work."""

import deduce
from deduce.api.advice import advice


def test_other_rules_are_not_suggested_with_an_order_that_names_these():
    proof = deduce.solve("example:pocket", rules="trivial")
    assert deduce.verify(proof).valid
    _, command = advice(proof, "example:pocket", {"rules": "trivial,forgetful", "order": "steps.json"})
    assert command == "deduce solve example:pocket --rules what-if"
