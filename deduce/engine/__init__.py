"""The rule compiler, its built-ins and the schedule."""
