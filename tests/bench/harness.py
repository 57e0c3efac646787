"""What a benchmark is made of, and how a command is timed."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

DEDUCE = (sys.executable, "-m", "deduce")


@dataclass(frozen=True)
class Command:
    arguments: tuple
    stdin: Path | None = None
    cold: bool = False
    """Whether each run starts with an empty kernel cache."""
    folder: Path | None = None


@dataclass(frozen=True)
class Workload:
    """A module of `workloads/` yields these from `workloads(folder, scale)`."""

    name: str
    ours: Command
    task: str
    """What a peer must be able to do, such as "study sudoku"."""
    file: Path | None = None
    puzzles: int = 1
    level: str | None = None
    megabytes: int | None = None
    """The most memory that it may take."""


@dataclass(frozen=True)
class Rival:
    """A module of `peers/` returns one from `rival(workload)`, or None if it is absent or cannot do the task."""

    name: str
    command: Command
    limit: float | None = None
    """The most CPU time that we may take, as a multiple of the rival's."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def study(name, kind, file, puzzles, level, *flags, megabytes=None):
    command = Command((*DEDUCE, "study", file, "--rules", level, "--jobs", "1", "--json", *flags))
    return Workload(name, command, " ".join(["study", kind, *flags]), file, puzzles, level, megabytes)


def corpus(name):
    """A file of the corpora, if they are here."""
    path = Path(os.environ.get("DEDUCE_CORPORA", os.devnull), name)
    return path if path.is_file() else None


def given(name):
    """The path of a peer that is not installed, from the variable DEDUCE_PEER_NAME."""
    return os.environ.get(f"DEDUCE_PEER_{name.upper()}")


def measure(command):
    """The CPU time and peak memory of a whole process, with the children that it waits for."""
    with tempfile.TemporaryDirectory() as empty, open(command.stdin or os.devnull, "rb") as stdin:
        env = os.environ | ({"DEDUCE_CACHE": empty} if command.cold else {})
        process = subprocess.Popen(
            command.arguments,
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=env,
            cwd=command.folder,
        )
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command.arguments)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
