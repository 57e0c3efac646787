"""Writing files safely."""

import os
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Write a whole file or leave it as it was. A file that exists keeps its permissions, and links to it."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".deduce-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
