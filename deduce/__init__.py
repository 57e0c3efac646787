"""A deduction engine for pencil puzzles.

>>> import deduce
>>> proof = deduce.solve("example:eppstein", rules="basic", assume="anchored")
>>> proof.status
'solved'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deduce.api.generate import Generated, NotFound, generate, generate_many
    from deduce.api.proof import Proof, load, verify
    from deduce.api.puzzle import Board, Puzzle, examples, read
    from deduce.api.rulebook import RuleInfo, rules
    from deduce.api.solving import solve
    from deduce.api.study import Result, Study, Summary, study
    from deduce.model.errors import InputError
    from deduce.proof.verdict import Verdict

__all__ = [
    "Board",
    "Generated",
    "InputError",
    "NotFound",
    "Proof",
    "Puzzle",
    "Result",
    "RuleInfo",
    "Study",
    "Summary",
    "Verdict",
    "examples",
    "generate",
    "generate_many",
    "load",
    "read",
    "rules",
    "solve",
    "study",
    "verify",
]

_HOMES = {
    "Board": "api.puzzle",
    "InputError": "model.errors",
    "Proof": "api.proof",
    "Puzzle": "api.puzzle",
    "Verdict": "proof.verdict",
    "examples": "api.puzzle",
    "load": "api.proof",
    "read": "api.puzzle",
    "RuleInfo": "api.rulebook",
    "rules": "api.rulebook",
    "solve": "api.solving",
    "Generated": "api.generate",
    "NotFound": "api.generate",
    "generate": "api.generate",
    "generate_many": "api.generate",
    "Result": "api.study",
    "Study": "api.study",
    "Summary": "api.study",
    "study": "api.study",
    "verify": "api.proof",
}
"""Each name is imported on first use, so that a command loads only what it needs."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'deduce' has no attribute '{name}'")
        return getattr(import_module(f"deduce.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
