"""Chooses the key steps of a proof: those that a reader wants to see on a board."""

from collections.abc import Mapping

from deduce.language.rule import Rule
from deduce.model.knowledge import LEVELS
from deduce.render.story import Entry, Story

USUAL, MOST = 6, 12
HARD = LEVELS.index("advanced")


def difficulty(entry: Entry, rules: Mapping[str, Rule]) -> tuple[int, int]:
    """Assumptions and clashes count as hardest, and a user's own rules as hard."""
    if entry.step.swaps or not entry.step.removes:
        return len(LEVELS), 0
    rule = rules.get(entry.step.rule)
    return rule.difficulty if rule else (HARD, 0) if entry.step.rule != "stated" else (0, 0)


def key_steps(story: Story, rules: Mapping[str, Rule]) -> list[Entry]:
    """The hard steps, and then the first use of each easier rule. A proof that supposes may have more of them."""
    ranked = sorted(story.entries, key=lambda entry: difficulty(entry, rules), reverse=True)
    firsts = list(
        {entry.step.rule: entry for entry in reversed(ranked) if entry.step.rule != "stated"}.values()
    )[::-1]
    top = max((difficulty(entry, rules)[0] for entry in ranked), default=0)
    hard = [entry for entry in ranked if difficulty(entry, rules)[0] >= max(HARD, min(top, len(LEVELS) - 2))]
    chosen = list(dict.fromkeys([*(entry for entry in firsts if entry in hard), *hard]))[
        : MOST if any(entry.inner for entry in hard) else USUAL
    ]
    chosen += [entry for entry in firsts if entry not in chosen][: max(0, USUAL - len(chosen))]
    return [entry for entry in story.entries if entry in chosen]
