"""A fork: what each choice leads to, and the card that decides between them."""

from dataclasses import replace

from lucie.cards import rank, suit
from lucie.coach.method.builds import covers_a_mover, dead_cards, fork
from lucie.coach.method.chains import dead_page
from lucie.coach.method.pages import Page, Pages, step_page, with_cascade
from lucie.coach.method.traces import dead_trace, target_of
from lucie.language import later, say
from lucie.rules import Heights, Position, Step
from lucie.solver import BUDGET, solve
from lucie.words import label, listed
from lucie.work import Work

MOST_CHOICES = 5  # that one page has room to compare


def outcomes(position: Position, par: int, budget: int = BUDGET) -> Work[dict[Step, int]]:
    """Par after each choice of a fork, best first. Of equals, a parent comes before its child."""
    found = {}
    for step in sorted(fork(position), reverse=True):
        found[step] = (yield from solve(position.after(step), 0, par, budget)).par
        yield
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def ranked(pars: dict[Step, int], best: Step) -> tuple[Step, ...]:
    """A fork's choices in the one order in which they are shown: `best`, and then by cards home."""
    return tuple(sorted(pars, key=lambda step: (step != best, -pars[step])))


def fork_pages(position: Position, pars: dict[Step, int], best: Step, aim: Heights) -> Work[Pages]:
    """Pages that compare a fork's choices. `best` is the choice that leads to the `aim`."""
    choices = ranked(pars, best)
    shown = choices[:MOST_CHOICES]
    opening = Page(
        say("No build is safe here. Each one covers a card that may have to move."),
        arrows=tuple((step.card, target_of(step.card)) for step in shown),
    )
    worse = [step for step in choices if pars[step] < pars[best]]
    counts = listed(say("{card} gets {home}", card=label(s.card), home=pars[s]) for s in shown)
    if not worse:
        compared = Page(say("As it turns out, every choice gets {home} home.", home=pars[best]))
    else:
        # Translators: {counts} is a list, such as "7♦ gets 44, 8♣ gets 17".
        of_all = later("Cards home for each choice: {counts}.")
        sentence = of_all if shown == choices else later("Cards home for the best five: {counts}.")
        compared = Page(say(sentence, counts=counts), cards=tuple(step.card for step in shown))
    if covers_a_mover(position, best):
        good = later(
            "Moving the {card} gets {home} home. The {target} could move, "
            "but at this fork it pays to cover it."
        )
    else:
        good = later("Moving the {card} gets {home} home. Covering the {target} does no harm.")
    pages = opening, compared, _choice_page(good, best, pars[best])
    if not worse:
        return pages
    bad = later(
        "Moving the {card} gets only {home} home. It covers the {target}, which has to move first."
    )
    if position.merci_due:  # the harm may be to the merci, and not to the target
        bad = later("Moving the {card} to the {target} gets only {home} home, even with the merci.")
    harm = yield from harm_pages(position, worse[0], aim)
    return *pages, _choice_page(bad, worse[0], pars[worse[0]]), *harm


def _choice_page(sentence: str, step: Step, home: int) -> Page:
    text = say(sentence, card=label(step.card), target=label(target_of(step.card)), home=home)
    return step_page(text, step)


def harm_pages(position: Position, step: Step, aim: Heights) -> Work[Pages]:
    """A page, on the table after a bad step, about a card of the `aim` that it has trapped.

    There is none if the easier game still gets every such card home.
    """
    line, after = with_cascade(position, step)
    traces = []
    for card in dead_cards(after):
        if rank(card) < aim[suit(card)]:
            traces.append((yield from dead_trace(after, card)))
    return (replace(dead_page(min(traces, key=len), is_new=True), line=line),) if traces else ()
