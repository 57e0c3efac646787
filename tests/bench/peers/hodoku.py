"""Bernhard Hobiger's HoDoKu, with its default techniques. DEDUCE_PEER_HODOKU is its jar."""

from tests.bench.harness import Command, Rival, given


def rival(workload):
    limit = {("study sudoku", "what-if"): 0.5, ("solve sudoku", None): 1}.get((workload.task, workload.level))
    if limit and (jar := given("hodoku")):
        java = ("java", "-Djava.awt.headless=true", f"-Djava.io.tmpdir={workload.file.parent}", "-jar", jar)
        arguments = (
            *java,
            "/bs",
            workload.file.name,
            "/vp",
            "/o",
            "stdout",
        )  # a full path reads as an option
        return Rival("HoDoKu", Command(arguments, folder=workload.file.parent), limit)
    return None
