"""From a checked pattern to Python source: `plan` orders the work, `wakeup` finds what a match reads, `emit`
writes expressions and `matcher` writes the loops around them."""
