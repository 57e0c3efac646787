"""The types of constraint. Each owns its meaning and its encoding for the checker."""

from deduce.model.constraints.all_different import AllDifferent
from deduce.model.constraints.base import Constraint
from deduce.model.constraints.loop import SingleLoop
from deduce.model.constraints.sum import Sum
from deduce.model.constraints.table import Table

__all__ = ["AllDifferent", "Constraint", "SingleLoop", "Sum", "Table"]
