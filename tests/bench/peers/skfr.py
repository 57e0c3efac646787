"""skfr, by Gérard Penet and Mladen Dobrichev, which only rates. DEDUCE_PEER_SKFR is the program."""

from tests.bench.harness import Command, Rival, given


def rival(workload):
    if (workload.task, workload.level) == ("study sudoku", "what-if") and (program := given("skfr")):
        arguments = (program, f"--input={workload.file.stem}")  # it adds ".txt" itself
        return Rival("skfr", Command(arguments, folder=workload.file.parent), limit=0.5)
    return None
