"""What the clues allow is no premise: the checker holds a swap against every clue itself."""

from deduce.engine.explain.builtins.observed import WHOLE, why

__all__ = ["WHOLE", "why"]
