"""Sloped and curved nonograms, whose cells are the faces that some curves cut a frame into.

`arrangement` finds the faces, `puzzle` and `drawing` make a puzzle of them, `listed` has lines with no geometry,
and `reader` reads both.
"""

import re

HEAD = re.compile(
    r"""[\s"'\ufeff]*(sloped|curved|listed)[\s,;]+nonogram\b(?=[\s,;:"']*(?:$|[0-9]|\w+\s*:))""",
    re.IGNORECASE,
)
"""The start of each puzzle's text."""
