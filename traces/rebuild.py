"""Rebuild the traces that traces.toml lists: python traces/rebuild.py [FOLDER]."""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
INTRODUCTION = """\
# Traces
Worked puzzles, with their proofs and pictures. To add one, list it in `traces.toml`. Then run
`python traces/rebuild.py`, which rewrites this page and the files that it links to.
"""


def run(name: str, arguments: str, option: str, suffixes: list[str], folder: Path) -> None:
    outputs = [word for suffix in suffixes for word in (option, str(folder / f"{name}.{suffix}"))]
    command = [sys.executable, "-m", "deduce", *shlex.split(arguments), *outputs]
    terminal = {**os.environ, "COLUMNS": "100"}
    done = subprocess.run(command, cwd=HERE, env=terminal, capture_output=True, encoding="utf-8")
    if done.stderr:
        sys.exit(f"{name}: {done.stderr}")
    explanation = done.stdout.partition("\n\nWrote ")[0].rstrip()
    (folder / f"{name}.txt").write_text(explanation + "\n", encoding="utf-8")


def photograph(document: Path, page: int) -> None:
    """One page as printed.png, for the README. Without Poppler, the old picture stays."""
    if program := shutil.which("pdftoppm"):
        options = ["-png", "-singlefile", "-r", "110", "-f", str(page)]
        subprocess.run([program, *options, document, document.with_name("printed")], check=True)


def rebuild(folder: Path) -> None:
    page = [INTRODUCTION]
    for name, trace in tomllib.loads((HERE / "traces.toml").read_text(encoding="utf-8")).items():
        arguments = f"{trace.get('command', 'solve')} {trace['arguments']}"
        run(name, arguments, trace.get("option", "-o"), trace["files"], folder)
        if "printed" in trace:
            photograph(folder / f"{name}.pdf", trace["printed"])
        links = ", ".join(f"[{name}.{suffix}]({name}.{suffix})" for suffix in ["txt", *trace["files"]])
        page.append(f"## {name}\n{trace['about']}\n\n    deduce {arguments}\n\n{links}\n")
    (folder / "README.md").write_text("\n".join(page), encoding="utf-8")


if __name__ == "__main__":
    rebuild(Path(sys.argv[1]).resolve() if sys.argv[1:] else HERE)
