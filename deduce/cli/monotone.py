"""`deduce monotone`."""

import typer

from deduce.cli import options


def command(kind: options.Kind = None, rules: options.Rules = None, assume: options.Assume = None) -> None:
    """Say whether the order of rules can matter."""
    from deduce import kinds
    from deduce.analysis.monotone.static import analyse
    from deduce.language.selection import select

    chosen = kinds.get(kind or "sudoku")
    findings = analyse(chosen, select(chosen, rules, options.assumption(assume)))
    for finding in findings:
        print(f"{finding.rule.id}: {'proved' if finding.proved else 'not proved'}")
        for gap in finding.gaps:
            print(f"  {gap.rule}: {gap}")
    proved = all(finding.proved for finding in findings)
    print("proved" if proved else "unknown")
    raise typer.Exit(0 if proved else 1)
