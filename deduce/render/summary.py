"""A study's summary as text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from deduce.analysis.needs.verdicts import DEFAULT, VERDICTS, Column
from deduce.analysis.study.summary import Summary
from deduce.model.knowledge import BASES, LEVELS

HEADINGS: dict[Column, str] = {"none": "No assumption", "anchored": "Anchored", "unique": "Unique"}


def tables(summary: Summary, rule_set: str = DEFAULT) -> str:
    """`rule_set` names what any verdicts are about."""
    total, solved = summary.puzzles, summary.statuses["solved"]
    if not total:
        return "There are no puzzles in the input."
    rules = [
        [rule, *_share(puzzles, total), f"{summary.firings[rule]:,}"]
        for rule, puzzles in summary.users.most_common()
    ]
    statuses = sorted(summary.statuses, key=lambda status: (status != "solved", status == "error", status))
    sections = [
        _counts("Status", summary.statuses, statuses, total),
        _counts("Solved at level", summary.levels, LEVELS, solved),
        _counts("Solved on basis", summary.bases, BASES, solved),
        _counts("Proof", summary.proofs, ("valid", "invalid"), summary.proofs.total()),
        [["Rule", "Puzzles", "Share", "Firings"], *rules],
    ]
    blocks = _aligned([section for section in sections if len(section) > 1])
    return "\n\n".join(
        [f"{total:,} puzzle{'s' * (total != 1)}.", *blocks, *_needs(summary, rule_set), *_faults(summary)]
    )


def _needs(summary: Summary, rule_set: str) -> Iterator[str]:
    if not (judged := summary.verdicts.total()):
        return
    yield f"Is uniqueness needed, with the rules '{rule_set}'?"
    helpers = _counts("Assuming rule", summary.assumed, dict(summary.assumed.most_common()), judged)
    yield from _aligned([_counts("Verdict", summary.verdicts, VERDICTS, judged)])
    rows = [
        [level, *("{} ({})".format(*_share(count, summary.sound)) for count in counts.values())]
        for level, counts in summary.reached().items()
    ]
    for table in ([["Solved by level", *HEADINGS.values()], *rows], helpers):
        if len(table) > 1:
            yield from _aligned([table])


def _share(part: int, whole: int) -> list[str]:
    return [f"{part:,}", f"{part / whole:.1%}"]


def _counts(heading: str, counts: Mapping[str, int], names: Iterable[str], whole: int) -> list[list[str]]:
    rows = ([name, *_share(counts[name], whole)] for name in names if counts[name])
    return [[heading, "Puzzles", "Share"], *rows]


def _aligned(sections: Sequence[list[list[str]]]) -> Iterator[str]:
    rows = [row for section in sections for row in section]
    widths = [max((len(row[n]) for row in rows if n < len(row)), default=0) + 2 for n in range(4)]

    def line(name: str, *figures: str) -> str:
        return name.ljust(widths[0]) + "".join(map(str.rjust, figures, widths[1:]))

    for heading, *body in sections:
        yield "\n".join([line(*heading), *(line(f"  {name}", *figures) for name, *figures in body)])


def _faults(summary: Summary) -> Iterator[str]:
    lines = [f"{fault.file}, line {fault.line}: {fault.error}" for fault in summary.faults]
    if more := summary.statuses["error"] + summary.proofs["invalid"] - len(lines):
        lines.append(f"And {more:,} more; --json lists them all.")
    if lines:
        yield "\n".join(lines)
