"""What each built-in function must cite.

A module has `why(premises, term, things, inside)`: why those things are inside the result, or outside it. For a
condition or a number, `inside` asks why it cannot fall, and otherwise why it cannot rise.
"""
