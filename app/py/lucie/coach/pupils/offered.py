"""Which grades of deal the page offers under each set of rules.

A search should end within three seconds in a browser. Under some rules a grade is too rare for
that, so the page deals a Fair one instead. The command line still searches for any grade.
`python -m benchmarks.searches` measures every search, and docs/benchmarks.md has the figures.
"""

from lucie.rules import Rules


def is_offered(rules: Rules, kind: str) -> bool:
    """Whether the page searches for this kind of deal. Only a grade can be too rare."""
    if kind == "gentle" and not rules.kings_fill:  # careless play needs redeals to win often
        return rules.redeals >= (1 if rules.aces_home else 2)
    if kind == "hard" and rules.kings_fill:  # with redeals, The Fan is seldom lost by anyone
        return rules.redeals <= (0 if rules.merci else 1)
    return True


def offered_kind(rules: Rules, kind: str) -> str:
    """This kind of deal if it is offered, and otherwise Fair, which always is."""
    return kind if is_offered(rules, kind) else "fair"
