"""A fork: what each choice leads to, and the card that decides between them."""

from lucie.cards import Card, parent, rank, suit
from lucie.coach import _sentences as s
from lucie.coach._sentences import say
from lucie.coach.method.builds import dead_cards, fork
from lucie.coach.method.pages import Page, Pages, dead_pages, later, step_page, with_cascade
from lucie.coach.method.traces import card_under, dead_trace
from lucie.rules import Heights, Position, Step
from lucie.solver import BUDGET, solve
from lucie.work import Work


def outcomes(position: Position, par: int, budget: int = BUDGET) -> Work[dict[Step, int]]:
    """Par after each choice of a fork, best first. Of equals, a parent comes before its child."""
    found = {}
    for step in sorted(fork(position), reverse=True):
        found[step] = (yield from solve(position.after(step), 0, par, budget)).par
        yield
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def fork_pages(position: Position, pars: dict[Step, int], best: Step, aim: Heights) -> Work[Pages]:
    """`best` is the choice that leads to the `aim`."""
    choices = sorted(pars, key=lambda step: step != best)
    shown = [step_page("", step) for step in choices]
    arrows = tuple(arrow for page in shown for arrow in page.arrows)
    movers = tuple(step.card for step in choices)
    pages = [Page(say(s.FORK_OPENS, count=len(choices)), arrows=arrows, cards=movers)]
    worse = [step for step in choices if pars[step] < pars[best]]
    if not worse:
        return *pages, Page(say(s.FORK_NO_MATTER, home=pars[best]), cards=movers)
    for step in choices:
        sentence = s.CHOICE_BAD if step in worse else s.CHOICE_GOOD
        text = say(sentence, card=step.card, target=parent(step.card), home=pars[step])
        pages.append(step_page(text, step))
    return *pages, *(yield from _decider(position, best, worse, aim))


def killed_by(after: Position, aim: Heights) -> list[Card]:
    """The lowest card of each suit that the aim has at home, but that is dead on this table."""
    return [card for card in dead_cards(after) if rank(card) < aim[suit(card)]]


def _decider(position: Position, best: Step, worse: list[Step], aim: Heights) -> Work[Pages]:
    """A card that the closest of the worse choices kills, or else the one that it pins."""
    killed = {step: killed_by(position.after(step), aim) for step in worse}

    def killers(card: Card) -> int:
        return sum(
            any(suit(dead) == suit(card) and rank(dead) <= rank(card) for dead in killed[step])
            for step in worse
        )

    bad = next((step for step in worse if killed[step]), worse[0])
    if not killed[bad]:
        target = parent(bad.card)
        assert target is not None
        under = card_under(position, target)
        return (step_page(say(s.DECIDES_PINNED, target=target, under=under, bad=bad.card), bad),)
    line, after = with_cascade(position, bad)
    traces = {}
    for card in killed[bad]:
        traces[card] = yield from dead_trace(after, card)
    card = min(traces, key=lambda card: (-killers(card), len(traces[card])))
    sentence = s.DECIDES_ALL if len(worse) > 1 and killers(card) == len(worse) else s.DECIDES
    text = say(sentence, card=card, good=best.card, bad=bad.card)
    suppose = Page(say(s.SUPPOSE, bad=bad.card), cards=(bad.card,))
    return Page(text, cards=(card, bad.card)), *later(
        line, (suppose, *dead_pages(after, traces[card]))
    )
