"""The types of constraint. Each owns its meaning and its encoding for the checker."""

from deduce.model.constraints.all_different import AllDifferent
from deduce.model.constraints.base import Constraint
from deduce.model.constraints.sum import Sum

__all__ = ["AllDifferent", "Constraint", "Sum"]
