"""Python, importing the libraries that any tool like this would need."""

import sys

from tests.bench.harness import Command, Rival


def rival(workload):
    command = Command((sys.executable, "-c", "import pydantic.main, networkx, typer"))
    return Rival("the imports", command, limit=2) if workload.task == "start" else None
