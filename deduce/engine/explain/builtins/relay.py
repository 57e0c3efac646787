"""A walk through three sets cites what a walk through two does."""

from deduce.engine.explain.builtins.reach import WHOLE, why

__all__ = ["WHOLE", "why"]
