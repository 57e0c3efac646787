"""From the text of a proof file to its record."""

from pydantic import ValidationError

from deduce.model.errors import InputError
from deduce.proof.record import Proof
from deduce.proof.steps import MAX_DEPTH

MAX_CHARACTERS = 100_000_000
MAX_OBJECTS, MAX_ITEMS = 2_000_000, 20_000_000

_MEND = "`deduce solve PUZZLE -o proof.json` writes one."


def load(text: str) -> Proof:
    """Read a proof file, or raise an `InputError`. This checks its shape only; `verify` checks its logic."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The proof has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    if text.count("{") > MAX_OBJECTS or text.count(",") + text.count("[") > MAX_ITEMS:
        raise InputError(f"The proof is past the limit of {MAX_OBJECTS:,} objects or {MAX_ITEMS:,} items.")
    try:
        proof = Proof.model_validate_json(text.removeprefix("\ufeff"), strict=True)
    except ValidationError as error:
        raise InputError(f"This is not a proof file: {_first_fault(error)}. {_MEND}") from None
    steps = proof.steps
    for _ in range(MAX_DEPTH + 1):
        steps = [inner for step in steps for inner in step.subproof]
    if steps:
        raise InputError(f"The proof's sub-proofs nest more than {MAX_DEPTH} deep, which is the limit.")
    return proof


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    if "recursion" in fault["msg"].lower():
        return f"it nests too deeply (sub-proofs may go {MAX_DEPTH} deep)"
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
    if fault["type"] == "missing":
        return f"{place[1:]} is missing"
    message = fault["msg"][0].lower() + fault["msg"][1:]
    return f"at {place[1:]}, {message}" if place else message
