"""One puzzle through the command line."""

from tests.bench.harness import DEDUCE, Command, Workload


def workloads(_folder, _scale):
    for example in ("easy", "eppstein"):
        for cold in (True, False):
            command = Command((*DEDUCE, "solve", f"example:{example}"), cold=cold)
            yield Workload(f"solve {example}, {'first use' if cold else 'later'}", command, "start")
